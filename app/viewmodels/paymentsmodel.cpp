#include "app/viewmodels/paymentsmodel.h"

#include "app/viewmodels/gamerows.h"
#include "model/consequences.h"
#include "model/words.h"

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

QString workingText(const Table &table, const TableResult &result, int pcr, SeatId payer)
{
    const int gap = pointsBehind(result.winners, *findBy(table.entries, payer, &Entry::seat));
    QStringList parts{Tr::tr("%n point(s) × %1", nullptr, gap).arg(numberText(pcr))};
    if (contains(result.knockedOut, payer))
        parts << Tr::tr("all they had");
    if (result.winners.seats.size() > 1)
        parts << Tr::tr("split %n ways", nullptr, countOf(result.winners.seats));
    return parts.join(", ");
}

} // namespace

void PaymentsModel::showRound(int number, int tableIndex)
{
    const Game &game = m_view.game;
    if (number < 1 || number > countOf(game.rounds) || !game.rounds[number - 1].pcr)
        return hide();
    const Round &round = game.rounds[number - 1];
    const RoundResult &after = m_view.state.rounds[number - 1];
    const Table &table = round.tables.at(tableIndex);
    const TableResult &result = after.tables.at(tableIndex);

    QStringList remarks{tieBreakText(game, result.winners)};
    for (const SeatId seat : result.knockedOut)
        remarks << Tr::tr("%1 is out of chips.").arg(game.nameOf(seat));
    Rows players;
    for (const Entry &entry : table.entries) {
        const Chips chips = after.chips[entry.seat];
        players << playerRow(game, entry.seat,
                             {{"score", entry.played() ? numberText(entry.score()) : "–"},
                              {"chips", game.settings.hasStacks() ? numberText(chips) : signedText(chips)},
                              {"inDebt", chips < 0}});
    }
    m_round = number;
    m_title = collectsText(game, result);
    m_remark = remarks.join(' ').trimmed();
    m_players->assign(players);
    m_payments->assign(paymentRows(game, result.payments, [&](const Payment &payment) {
        return workingText(table, result, *round.pcr, payment.from);
    }));
    emit changed();
}

void PaymentsModel::showCorrections()
{
    if (m_view.corrections.empty())
        return hide();
    m_round = 0;
    m_title = Tr::tr("To put the chips right");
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

QString PaymentsModel::chipsLabel() const
{
    return m_view.game.settings.hasStacks() ? Tr::tr("Chips") : Tr::tr("Chip tab");
}

} // namespace remi
