#include "app/viewmodels/tournament/wallmodel.h"

#include "app/display/gametext.h"
#include "app/display/tournamentrows.h"
#include "app/service/games.h"
#include "model/base/words.h"
#include "model/game/places.h"

namespace remi {
namespace {

constexpr int pageTurnMs = 8000;
// The wall is laid out once, at 1280×720, and scaled to the screen. This much fits.
constexpr int tablesAPage = 4;
constexpr int seatsAPage = 30;
constexpr int standingsAPage = 30;
constexpr int mostMarks = 8;

int pagesFor(const auto &rows, int pageSize)
{
    return std::max(1, (countOf(rows) + pageSize - 1) / pageSize);
}

} // namespace

WallModel::WallModel(Session &session, const Sharing &sharing)
    : m_session(session), m_sharing(sharing), m_clock(new ClockModel(session, this)),
      m_hasOwnWindow(session.platform().hasSeveralWindows())
{
    connect(&m_pager, &QTimer::timeout, this, &WallModel::turnPage);
    connect(&session, &Session::wallRequested, this, [this](const GameView &view) {
        m_game = view.game.id;
        m_page = 0;
        follow(view);
        m_pager.start(pageTurnMs);
        emit openChanged();
    });
    connect(&sharing, &Sharing::changed, this, &WallModel::changed);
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

QString WallModel::invitation() const
{
    return m_game && m_sharing.game() == m_game ? m_sharing.url() : QString();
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
    m_texts = nightTexts(view, lastStage(view.game));
    m_clock->follow(view);
    m_allNews = seatingNews(view);
    m_allTables = next ? tableRows(view, lastStage(view.game)) : QList<TableRow>();
    m_allSeats = next ? seatsByName(view) : QList<SeatRow>();
    m_allStandings = fieldRows(view);
    // Those who are out keep their lines while these cost no extra page.
    const auto playing = static_cast<int>(std::ranges::count_if(view.state.standings, &Standing::isPlaying));
    if (next)
        m_allStandings =
            m_allStandings.mid(0, qsizetype{(playing + standingsAPage - 1) / standingsAPage} * standingsAPage);
    m_figures->assign(figureRows(view));
    m_prizes->assign(next ? prizeFigures(prizesOf(view.game, view.state)) : QList<WallFigure>());
    QList<TableRow> marks = m_allTables;
    marks.removeIf(std::mem_fn(&TableRow::idle));
    m_marks->assign(marks.size() > 1 && marks.size() <= mostMarks ? marks : QList<TableRow>());
    m_podium->assign(podiumSteps(view));
    showPage();
}

void WallModel::turnPage()
{
    ++m_page;
    showPage();
}

void WallModel::showPage()
{
    // When the tables do not fit on one page, a name is quicker to find in a list.
    const bool showsTables = m_allTables.size() <= tablesAPage && m_allSeats.size() <= 6 * tablesAPage;
    const qsizetype seatPage = m_page % pagesFor(m_allSeats, seatsAPage);
    const int pages = pagesFor(m_allStandings, standingsAPage);
    const qsizetype standingsPage = m_page % pages;
    m_tables->assign(showsTables ? m_allTables : QList<TableRow>());
    m_seats->assign(showsTables ? QList<SeatRow>() : m_allSeats.mid(seatPage * seatsAPage, seatsAPage));
    m_standings->assign(m_allStandings.mid(standingsPage * standingsAPage, standingsAPage));
    m_standingsRemark = pages > 1
                            ? dotted({m_texts.filledLegend, Tr::tr("Page %1 of %2").arg(standingsPage + 1).arg(pages)})
                            : m_texts.fieldRemark;
    m_newsLine = m_allNews.value(m_page % std::max(1, countOf(m_allNews)));
    emit changed();
}

} // namespace remi
