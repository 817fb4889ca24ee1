#include "app/display/paymentrows.h"

#include "app/display/gametext.h"
#include "model/base/words.h"
#include "model/game/consequences.h"

namespace remi {
namespace {

QString collectsText(const Game &game, const TableResult &result)
{
    Chips sum = 0;
    for (const Payment &payment : result.payments)
        sum += payment.chips;
    if (sum == 0)
        return result.counted ? Tr::tr("No chips change hands") : Tr::tr("This round is not counted");
    const QString text = result.winners.seats.size() == 1 ? Tr::tr("%1 collects %2") : Tr::tr("%1 share %2");
    return text.arg(listed(namesOf(game, result.winners.seats)), chipsText(sum));
}

QString workingText(const TableResult &result, int pcr, SeatId payer)
{
    const int gap = pointsBehind(result.winners, result.scoreOf(payer)->score);
    QStringList parts{Tr::tr("%n point(s) × %1", nullptr, gap).arg(numberText(pcr))};
    if (contains(result.knockedOut, payer))
        parts << Tr::tr("all they had");
    if (result.winners.seats.size() > 1)
        parts << Tr::tr("split %n ways", nullptr, countOf(result.winners.seats));
    return parts.join(", ");
}

} // namespace

QList<PaymentRow> paymentRows(const Game &game, const std::vector<Payment> &payments,
                              const std::function<QString(const Payment &)> &working)
{
    QList<PaymentRow> rows;
    for (const Payment &payment : payments)
        rows << PaymentRow{.player = playerRow(game, payment.from == bank ? payment.to : payment.from),
                           .sentence = paymentText(game, payment),
                           .working = working ? working(payment) : QString(),
                           .amount = numberText(payment.chips)};
    groupAlike(rows, &PaymentRow::amount);
    return rows;
}

QList<PaymentRow> valuedPaymentRows(const Game &game, const std::vector<Payment> &payments)
{
    QList<PaymentRow> rows = paymentRows(game, payments);
    const auto value = game.settings.chipValue;
    for (int index = 0; value && index < rows.size(); ++index) {
        rows[index].working = chipsText(payments[index].chips);
        rows[index].amount = moneyText(payments[index].chips * *value);
    }
    return rows;
}

QList<PaymentRow> gameSettlementRows(const GameView &view)
{
    return valuedPaymentRows(view.game, settleGame(view.game, view.state));
}

QList<PaymentRow> settlementRows(const Settlement &settlement, std::optional<Money> chipValue)
{
    QList<PaymentRow> rows;
    for (const auto &[from, to, chips] : settlement.payments) {
        const QString &payer = settlement.accounts[from].name;
        rows << PaymentRow{.player = lonePlayerRow(payer, -1),
                           .sentence = paysText(payer, settlement.accounts[to].name),
                           .working = chipValue ? chipsText(chips) : QString(),
                           .amount = chipValue ? moneyText(chips * *chipValue) : numberText(chips)};
    }
    groupAlike(rows, &PaymentRow::amount);
    return rows;
}

QString debtText(Chips chips, std::optional<Money> chipValue)
{
    return chipsText(chips) + (chipValue ? " = " + moneyText(chips * *chipValue) : QString());
}

QString settlementText(const Settlement &settlement, std::optional<Money> chipValue)
{
    QStringList lines;
    for (const auto &[from, to, chips] : settlement.payments)
        lines << paysText(settlement.accounts[from].name, settlement.accounts[to].name) + ": " +
                     debtText(chips, chipValue);
    return lines.isEmpty() ? Tr::tr("Nobody owes anything.") : lines.join('\n');
}

TablePayments tablePayments(const GameView &view, int number, int tableIndex)
{
    const Game &game = view.game;
    const Round &round = game.rounds[number - 1];
    const TableResult &result = view.state.rounds[number - 1].tables.at(tableIndex);
    QStringList remarks{tieBreakText(game, result.winners)};
    for (const SeatId seat : result.knockedOut)
        remarks << Tr::tr("%1 is out of chips.").arg(game.nameOf(seat));
    const auto working = [&](const Payment &payment) { return workingText(result, *round.pcr, payment.from); };
    return {collectsText(game, result), remarks.join(' ').trimmed(), paymentRows(game, result.payments, working)};
}

} // namespace remi
