#include "app/viewmodels/money/paymentsmodel.h"

#include "app/display/gamerows.h"
#include "app/display/gametext.h"
#include "model/base/words.h"

namespace remi {

void PaymentsModel::showRound(int number, int tableIndex)
{
    const Game &game = m_view.game;
    if (number < 1 || number > countOf(game.rounds) || !game.rounds[number - 1].pcr)
        return hide();
    const Round &round = game.rounds[number - 1];
    const RoundResult &after = m_view.state.rounds[number - 1];
    const Table &table = round.tables.at(tableIndex);

    QList<RoundOutcome> players;
    for (const Entry &entry : table.entries) {
        const Chips chips = after.chips[entry.seat];
        players << RoundOutcome{.player = playerRow(game, entry.seat),
                                .score = markedScoreText(after.tables[tableIndex], entry.seat),
                                .chips = stackOrTabText(game.settings, chips),
                                .inDebt = chips < 0};
    }
    groupAlike(players, &RoundOutcome::chips);
    m_round = number;
    const TablePayments payments = tablePayments(m_view, number, tableIndex);
    m_title = payments.title;
    m_remark = payments.remark;
    m_players->assign(players);
    m_payments->assign(payments.rows);
    emit changed();
}

void PaymentsModel::showCorrections()
{
    if (m_view.corrections.empty())
        return hide();
    m_round = 0;
    m_title = Tr::tr("To put the payments right");
    m_remark.clear();
    m_players->assign({});
    m_payments->assign(paymentRows(m_view.game, m_view.corrections));
    emit changed();
}

void PaymentsModel::hide()
{
    m_title.clear();
    emit changed();
}

QString PaymentsModel::roundName() const
{
    return remi::roundName(m_view.game.settings.roundAtTable(m_round));
}

QString PaymentsModel::chipsLabel() const
{
    return m_view.game.settings.hasStacks() ? Tr::tr("Chips") : Tr::tr("On the tab");
}

} // namespace remi
