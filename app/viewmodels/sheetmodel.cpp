#include "app/viewmodels/sheetmodel.h"

#include "app/rows/gamerows.h"
#include "app/rows/sheetrows.h"
#include "model/places.h"

namespace remi {

void SheetModel::refresh()
{
    const Game &game = m_view.game;
    m_players->assign(standingRows(m_view, seatOrder(game)));
    m_ranking->assign(standingRows(m_view, byPlace(game, m_view.state)));

    m_rounds->assign(sheetRows(m_view, m_runningTotals));
    emit changed();
}

void SheetModel::swapTotals()
{
    m_runningTotals = !m_runningTotals;
    refresh();
}

} // namespace remi
