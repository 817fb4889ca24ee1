#include "app/viewmodels/game/endmodel.h"

#include "app/display/gametext.h"
#include "app/display/paymentrows.h"
#include "model/base/words.h"
#include "model/game/places.h"
#include "model/money/settle.h"

namespace remi {
namespace {

QString marginText(const GameView &view)
{
    const Seats &winners = view.state.leaders;
    if (winners.empty())
        return Tr::tr("No round was played");
    const Standing &best = view.state.standings[winners.front()];
    const QString result = view.game.settings.hasStacks() ? chipsText(best.chips) : pointsText(best.total);
    if (winners.size() > 1)
        return Tr::tr("%1 each").arg(result);
    if (std::ranges::any_of(view.state.rounds, &RoundResult::playOff))
        return Tr::tr("%1, after a play-off").arg(result);
    const SeatId second = byPlace(view.game, view.state).at(1);
    if (view.game.settings.hasStacks() || !view.state.standings[second].isPlaying())
        return result;
    return Tr::tr("%1, %2 ahead of %3")
        .arg(result, numberText(std::abs(best.total - view.state.standings[second].total)), view.game.nameOf(second));
}

} // namespace

void EndModel::refresh()
{
    if (!m_view.state.finished())
        return;
    const Game &game = m_view.game;
    m_headline = winnersText(game, m_view.state);
    m_detail = marginText(m_view);
    if (!game.tournament) {
        m_settlement->assign(paymentRows(game, settleGame(game, m_view.state)));
        m_lastRound->assign(m_view.state.roundsCounted > 1
                                ? paymentRows(game, m_view.state.rounds.back().tables.front().payments)
                                : QList<PaymentRow>());
    }
    emit changed();
}

} // namespace remi
