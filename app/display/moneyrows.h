#pragma once

#include "app/display/gamerows.h"
#include "model/money/ledger.h"

// These put the ledger into words. An empty `currency` gives bare figures.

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

/// Leaves out those who are square.
[[nodiscard]] QList<BalanceRow> balanceRows(const Ledger &ledger);
[[nodiscard]] DebtRow debtRow(const Debt &debt, const QString &currency);

/// Writes who owes whom one to a line, for a message or a terminal.
[[nodiscard]] QString debtsText(const Ledger &ledger, const QString &currency);

} // namespace remi
