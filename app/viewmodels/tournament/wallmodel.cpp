#include "app/viewmodels/tournament/wallmodel.h"

#include "app/display/gametext.h"
#include "app/display/tournamentrows.h"
#include "model/base/words.h"

#include <QCollator>

namespace remi {
namespace {

constexpr int pageTurnMs = 8000;
// The wall is laid out once, at 1280×720, and scaled to the screen. This much fits.
constexpr int tablesAPage = 4;
constexpr int seatsAPage = 30;
constexpr int standingsAPage = 16;
constexpr int podiumPlaces = 3;

int pagesFor(const auto &rows, int pageSize)
{
    return std::max(1, (countOf(rows) + pageSize - 1) / pageSize);
}

QList<WallFigure> figureRows(const GameView &view)
{
    if (!view.state.next)
        return {};
    const int nextRate = ladderRate(view.game.settings, view.state.next->number + 1).value_or(0);
    return {{Tr::tr("Players"), numberText(std::ranges::count_if(view.state.standings, &Standing::isPlaying)),
             Tr::tr("of %1").arg(view.game.seats.size())},
            {Tr::tr("PCR now"), numberText(view.state.next->pcr.value_or(0))},
            {.label = Tr::tr("PCR next"), .figure = numberText(nextRate), .muted = true}};
}

QList<SeatRow> seatsByName(const GameView &view)
{
    QList<SeatRow> rows;
    for (const OpenTable &table : view.state.next->tables) {
        for (const SeatId seat : table.players)
            rows << SeatRow{view.game.nameOf(seat),
                            numberText(table.number) + " · " + numberText(seatNumber(view.game, table, seat))};
    }
    const QCollator collator;
    std::sort(rows.begin(), rows.end(),
              [&](const SeatRow &one, const SeatRow &other) { return collator(one.name, other.name); });
    return rows;
}

} // namespace

WallModel::WallModel(Session &session, const Sharing &sharing)
    : m_sharing(sharing), m_hasOwnWindow(session.platform().hasSeveralWindows())
{
    connect(&m_pager, &QTimer::timeout, this, &WallModel::turnPage);
    connect(&session, &Session::wallRequested, this, [this](const GameView &view) {
        m_game = view.game.id;
        m_page = 0;
        m_invitation.clear();
        follow(view);
        m_pager.start(pageTurnMs);
        emit openChanged();
    });
    connect(&session, &Session::gameChanged, this, &WallModel::follow);
    connect(&session, &Session::dataChanged, this, [this, &session] {
        if (!m_game)
            return;
        if (const auto view = viewGame(session.store(), *m_game))
            follow(*view);
        else if (isStorageFault(view.error().code))
            session.showError(view.error());
    });
}

void WallModel::close()
{
    m_game.reset();
    m_pager.stop();
    emit openChanged();
}

void WallModel::follow(const GameView &view)
{
    if (m_game != view.game.id)
        return;
    const auto &next = view.state.next;
    m_title = view.game.tournament->title;
    m_headline = next ? roundText(view.game, next->number, false) : winnersText(view.game, view.state);
    m_progress = progressText(view.state);
    m_allNews = seatingNews(view);
    m_allTables = next ? tableRows(view, next->number) : QList<TableRow>();
    m_allSeats = next ? seatsByName(view) : QList<SeatRow>();
    m_allStandings = fieldRows(view);
    // Those who are out keep their lines while these cost no extra page.
    const auto playing = static_cast<int>(std::ranges::count_if(view.state.standings, &Standing::isPlaying));
    if (next)
        m_allStandings =
            m_allStandings.mid(0, qsizetype{(playing + standingsAPage - 1) / standingsAPage} * standingsAPage);
    m_figures->assign(figureRows(view));
    m_podium->assign(next ? QList<FieldRow>() : m_allStandings.mid(0, podiumPlaces));
    showPage();
}

void WallModel::turnPage()
{
    const bool invites = m_invitation.isEmpty() && m_page % 2 == 0 && m_sharing.game() == m_game;
    m_invitation = invites ? m_sharing.url() : QString();
    m_page += invites ? 0 : 1;
    showPage();
}

void WallModel::showPage()
{
    // Tables take turns with the list by name. When they do not fit, a name is quicker to find in the list.
    const bool showsTables = m_allTables.size() == 1 || (m_allTables.size() <= tablesAPage && m_page % 2 == 0);
    const qsizetype seatPage = m_page % pagesFor(m_allSeats, seatsAPage);
    const int pages = pagesFor(m_allStandings, standingsAPage);
    const qsizetype standingsPage = m_page % pages;
    m_tables->assign(showsTables ? m_allTables : QList<TableRow>());
    m_seats->assign(showsTables ? QList<SeatRow>() : m_allSeats.mid(seatPage * seatsAPage, seatsAPage));
    m_standings->assign(m_allStandings.mid(standingsPage * standingsAPage, standingsAPage));
    m_standingsPage = pages > 1 ? Tr::tr("Page %1 of %2").arg(standingsPage + 1).arg(pages) : QString();
    m_newsLine = m_allNews.value(m_page % std::max(1, countOf(m_allNews)));
    emit changed();
}

} // namespace remi
