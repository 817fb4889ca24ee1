#include "app/viewmodels/history/historymodel.h"

#include "app/exchange/eveningpicture.h"
#include "app/service/gamelists.h"
#include "app/service/players.h"
#include "model/base/words.h"

namespace remi {
namespace {

constexpr int pageSize = 10;

} // namespace

HistoryModel::HistoryModel(Session &session)
    : PageModel(Page::History, session), m_filter(new FilterModel(session, this))
{
    connect(m_filter, &FilterModel::changed, this, [this] { load({}, pageSize); });
}

HistoryModel::HistoryModel(Session &session, const LeagueRules &league, const Player &player) : HistoryModel(session)
{
    m_nested = true;
    m_filter->loadChoices();
    m_filter->set(league, player);
}

void HistoryModel::refresh()
{
    load({}, std::max(pageSize, m_games->count()));
}

void HistoryModel::loadMore()
{
    if (m_hasMore)
        load(m_games->rows(), pageSize);
}

void HistoryModel::load(QList<HistoryRow> rows, int count)
{
    GameFilter filter = m_showsBin ? GameFilter{.inBin = true} : m_filter->filter();
    filter.limit = count;
    filter.offset = countOf(rows);
    const auto views = listGames(m_session.store(), filter);
    m_hasMore = views && countOf(*views) == count;
    const auto shortNames = shortNamesInBook(m_session.store());
    if (!m_session.accept(views) || !m_session.accept(shortNames))
        return;
    const QDate today = m_session.store().now().date();
    for (const GameView &view : *views) {
        const QDate date = view.game.date;
        const QString month = monthText(date, date.year() == today.year() ? Year::LeftOut : Year::Shown);
        const Evening evening = m_showsBin ? Evening() : eveningOf(m_session.store(), view.game).value_or(Evening());
        const bool headsEvening = evening.games.size() > 1 && (rows.isEmpty() || rows.last().eveningDay != evening.day);
        rows << HistoryRow{gameCard(view.game, view.state, dayInMonthText(date, today), *shortNames), month,
                           rows.isEmpty() || rows.last().month != month,
                           headsEvening ? dotted({dayInMonthText(evening.day, today),
                                                  Tr::tr("%n game(s)", nullptr, countOf(evening.games))})
                                        : QString(),
                           evening.day};
    }
    m_games->assign(rows);
    if (filter.offset == 0)
        showPreview();
}

void HistoryModel::showPreview()
{
    GamePreviewModel *former = std::exchange(m_preview, nullptr);
    const QList<HistoryRow> &rows = m_games->rows();
    if (m_sideBySide && !m_showsBin && !rows.isEmpty()) {
        const bool isListed = findBy(rows, m_chosen, [](const HistoryRow &row) { return row.game.gameId; }) != nullptr;
        m_chosen = isListed ? m_chosen : rows.first().game.gameId;
        if (const auto view = viewGame(m_session.store(), m_chosen); m_session.accept(view))
            m_preview = new GamePreviewModel(m_session, *view, this);
    }
    emit previewChanged();
    // The window has by now asked for what showed it to be deleted.
    if (former)
        former->deleteLater();
}

void HistoryModel::setSideBySide(bool sideBySide)
{
    if (std::exchange(m_sideBySide, sideBySide) == sideBySide)
        return;
    showPreview();
    emit changed();
}

void HistoryModel::showBin(bool bin)
{
    m_showsBin = bin;
    load({}, pageSize);
    emit changed();
}

void HistoryModel::back()
{
    if (m_showsBin)
        showBin(false);
    else
        PageModel::back();
}

void HistoryModel::sendEvening(int gameId)
{
    Store &store = m_session.store();
    const auto evening =
        viewGame(store, gameId).and_then([&](const GameView &view) { return eveningOf(store, view.game); });
    const auto picture = evening.and_then([&](const Evening &found) { return eveningPicture(store, found); });
    if (m_session.accept(picture))
        m_session.share({"remi-" + evening->day.toString(Qt::ISODate) + ".png", *picture});
}

void HistoryModel::choose(int gameId)
{
    if (m_showsBin) {
        if (m_session.accept(setInBin(m_session.store(), {gameId}, false)))
            m_session.showNotice(Tr::tr("The game is back in the history."));
        refresh();
    } else if (m_sideBySide && std::exchange(m_chosen, gameId) != gameId) {
        showPreview();
    } else {
        navigator()->openGame(gameId);
    }
}

} // namespace remi
