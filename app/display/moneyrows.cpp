#include "app/display/moneyrows.h"

#include "model/base/words.h"
#include "model/players/labels.h"

#include <QLocale>

namespace remi {

QList<BalanceRow> balanceRows(const Ledger &ledger)
{
    QList<BalanceRow> rows;
    for (const auto &[player, money, paid] : ledger.balances) {
        if (money != 0)
            rows << BalanceRow{player.name, (money > 0 ? "+" : "") + briefMoneyText(money)};
    }
    groupAlike(rows, &BalanceRow::amount);
    return rows;
}

DebtRow debtRow(const Debt &debt, const QString &currency)
{
    const QStringList discs = discLetters({debt.from, debt.to});
    DebtRow row{lonePlayerRow(debt.from.name, debt.from.colour), lonePlayerRow(debt.to.name, debt.to.colour),
                owesText(debt.from.name, debt.to.name), currencyText(debt.money, currency),
                briefMoneyText(debt.money).remove(QLocale().groupSeparator())};
    row.from.disc = discs[0];
    row.to.disc = discs[1];
    return row;
}

QString debtsText(const Ledger &ledger, const QString &currency)
{
    QStringList lines;
    for (const Debt &debt : ledger.debts) {
        const DebtRow row = debtRow(debt, currency);
        lines << row.sentence + ": " + row.amount;
    }
    return lines.isEmpty() ? Tr::tr("Nobody owes anything.") : lines.join('\n');
}

} // namespace remi
