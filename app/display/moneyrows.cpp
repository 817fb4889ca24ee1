#include "app/display/moneyrows.h"

#include "app/display/gametext.h"
#include "app/service/games.h"
#include "model/base/words.h"
#include "model/players/labels.h"

#include <QLocale>

#include <ranges>

namespace remi {

QList<BalanceRow> balanceRows(const Ledger &ledger)
{
    QList<BalanceRow> rows;
    for (const auto &[player, money, paid] : ledger.balances) {
        if (money != 0)
            rows << BalanceRow{player.name, signedCurrencyText(money)};
    }
    groupAlike(rows, &BalanceRow::amount);
    return rows;
}

QList<DebtRow> debtRows(std::span<const Debt> debts)
{
    std::vector<Player> players;
    for (const Debt &debt : debts) {
        for (const Player &player : {debt.from, debt.to}) {
            if (!contains(players, player))
                players.push_back(player);
        }
    }
    const QStringList discs = discLetters(players);
    const auto rowOf = [&](const Player &player) {
        PlayerRow row = lonePlayerRow(player.name, player.colour);
        row.disc = discs[indexOf(players, player)];
        return row;
    };
    QList<DebtRow> rows;
    for (const Debt &debt : debts)
        rows << DebtRow{rowOf(debt.from), rowOf(debt.to), owesText(debt.from.name, debt.to.name),
                        currencyText(debt.money), typedMoneyText(debt.money)};
    groupAlike(rows, &DebtRow::amount);
    return rows;
}

Result<QList<StatementRow>> statementRows(Store &store, const Statement &statement, int first)
{
    QList<StatementRow> rows;
    for (const StatementLine &line : statement.lines | std::views::drop(first)) {
        const bool isThisYear = line.date.year() == store.now().date().year();
        StatementRow row{.day = QString::number(line.date.day()),
                         .month = QLocale().toString(line.date, isThisYear ? "MMM" : "MMM ’yy"),
                         .owes = currencyText(-line.balance),
                         .gameId = static_cast<int>(line.game)};
        if (line.payment) {
            row.sentence = paidText(line.payment->debt);
            row.detail = line.payment->debt.letOff ? Tr::tr("Let off") : Tr::tr("A payment");
        } else {
            const auto view = viewGame(store, line.game);
            REMI_TRY(view);
            row.sentence =
                (line.money > 0 ? Tr::tr("%1 won %2", "a name, money") : Tr::tr("%1 lost %2", "a name, money"))
                    .arg(statement.player.name, currencyText(std::abs(line.money)));
            row.detail = dotted({gameName(view->game), view->state.finished() ? QString() : Tr::tr("Under way")});
        }
        rows << row;
    }
    return rows;
}

QString balanceText(const QString &name, Money balance)
{
    if (balance == 0)
        return Tr::tr("%1 owes nothing.").arg(name);
    return (balance > 0 ? Tr::tr("%1 is owed %2 in all.") : Tr::tr("%1 owes %2 in all."))
        .arg(name, currencyText(std::abs(balance)));
}

QString debtsText(const Ledger &ledger)
{
    QStringList lines;
    for (const Debt &debt : ledger.debts)
        lines << owesText(debt.from.name, debt.to.name) + ": " + currencyText(debt.money);
    return lines.isEmpty() ? Tr::tr("Nobody owes anything.") : lines.join('\n');
}

} // namespace remi
