#include "app/viewmodels/history/historymodel.h"

#include "app/display/gamerows.h"
#include "model/base/words.h"

namespace remi {
namespace {

constexpr int pageSize = 10;

QString dayText(QDate day, QDate today)
{
    if (day == today)
        return Tr::tr("Today");
    return day == today.addDays(-1) ? Tr::tr("Yesterday") : QLocale().toString(day, QLocale::LongFormat);
}

} // namespace

HistoryModel::HistoryModel(Session &session)
    : PageModel(Page::History, session), m_filter(new FilterModel(session, this))
{
    connect(m_filter, &FilterModel::changed, this, [this] { load({}, pageSize); });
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
    if (!m_session.accept(views))
        return;
    for (const GameView &view : *views) {
        const QString day = dayText(view.game.date, m_session.store().now().date());
        rows << HistoryRow{gameRow(view), day, rows.isEmpty() || rows.last().day != day};
    }
    m_games->assign(rows);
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

void HistoryModel::restore(int gameId)
{
    if (!m_session.accept(setInBin(m_session.store(), {gameId}, false)))
        return;
    m_session.showNotice(Tr::tr("The game is back in the history."));
    refresh();
}

} // namespace remi
