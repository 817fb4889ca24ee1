#include "app/viewmodels/game/endmodel.h"

#include "app/display/gametext.h"
#include "app/display/paymentrows.h"

namespace remi {

void EndModel::refresh()
{
    if (!m_view.state.finished())
        return;
    const Game &game = m_view.game;
    m_headline = winnersText(game, m_view.state);
    m_detail = dotted({remarksText(game, m_view.state), marginText(game, m_view.state)});
    if (!game.tournament) {
        m_settlement->assign(gameSettlementRows(m_view));
        m_lastRound->assign(m_view.state.roundsCounted > 1
                                ? valuedPaymentRows(game, m_view.state.rounds.back().tables.front().payments)
                                : QList<PaymentRow>());
    }
    emit changed();
}

} // namespace remi
