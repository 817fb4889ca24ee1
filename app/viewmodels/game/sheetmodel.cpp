#include "app/viewmodels/game/sheetmodel.h"

#include "model/game/places.h"

namespace remi {

void SheetModel::refresh()
{
    const Game &game = m_view.game;
    m_players = standingRows(m_view, seatOrder(game));
    m_ranking->assign(standingRows(m_view, byPlace(game, m_view.state)));
    showRounds();
}

void SheetModel::showRounds()
{
    m_columns->assign(m_players.mid(m_firstColumn, m_columnCount));
    Seats seats;
    for (const StandingRow &column : m_columns->rows())
        seats.push_back(column.player.seat);
    m_rounds->assign(sheetRows(m_view, seats, m_runningTotals));
    emit changed();
}

void SheetModel::showColumns(int first, int last)
{
    if (first >= m_firstColumn && std::min(last, countOf(m_players) - 1) < m_firstColumn + m_columnCount)
        return;
    m_firstColumn = std::max(0, first - columnsAtATime / 2);
    m_columnCount = last - first + columnsAtATime;
    showRounds();
}

void SheetModel::swapTotals()
{
    m_runningTotals = !m_runningTotals;
    showRounds();
}

} // namespace remi
