#pragma once

#include "app/display/gamerows.h"
#include "app/service/ledger.h"

#include <span>

// These put the ledger into words.

namespace remi {

struct BalanceRow {
    REMI_ROW(BalanceRow)
    REMI_FIELD(QString, name)
    REMI_FIELD(QString, amount)
};

struct DebtRow {
    REMI_ROW(DebtRow)
    REMI_FIELD(remi::PlayerRow, from)
    REMI_FIELD(remi::PlayerRow, to)
    REMI_FIELD(QString, sentence)
    REMI_FIELD(QString, amount)
    /// This is the amount as it would be typed.
    REMI_FIELD(QString, typed)
};

struct PaidRow {
    REMI_ROW(PaidRow)
    REMI_FIELD(int, paymentId)
    REMI_FIELD(QString, sentence)
    REMI_FIELD(QString, day)
};

/// One line of a statement.
struct StatementRow {
    REMI_ROW(StatementRow)
    REMI_FIELD(QString, day)
    REMI_FIELD(QString, month)
    /// This says what happened, as in "Bo lost 40 kr".
    REMI_FIELD(QString, sentence)
    /// This names the game, or says that it is a payment.
    REMI_FIELD(QString, detail)
    /// This is what the player owes after it.
    REMI_FIELD(QString, owes)
    /// This is 0 for a payment.
    REMI_FIELD(int, gameId)
};

/// Leaves out those who are square.
[[nodiscard]] QList<BalanceRow> balanceRows(const Ledger &ledger);

/// No two players in the list have the same disc.
[[nodiscard]] QList<DebtRow> debtRows(std::span<const Debt> debts);
/// Describes the lines of a statement from `first` on.
[[nodiscard]] Result<QList<StatementRow>> statementRows(Store &store, const Statement &statement, int first);
/// Says where a player stands in all, as in "Bo owes 96 kr in all".
[[nodiscard]] QString balanceText(const QString &name, Money balance);
/// Writes who owes whom one to a line, for a message or a terminal.
[[nodiscard]] QString debtsText(const Ledger &ledger);

} // namespace remi
