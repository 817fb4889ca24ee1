#pragma once

#include "app/display/gamerows.h"
#include "app/service/settling.h"

namespace remi {

struct PaymentRow {
    REMI_ROW(PaymentRow)
    /// This is the player who pays, or who is paid if the bank pays.
    REMI_FIELD(remi::PlayerRow, player)
    REMI_FIELD(QString, sentence)
    /// This explains how the amount comes about.
    REMI_FIELD(QString, working)
    REMI_FIELD(QString, amount)
};

/// Gives payments in money where the table plays for that, and otherwise in chips. `working` may explain a payment's
/// sum.
[[nodiscard]] QList<PaymentRow> paymentRows(const Game &game, const std::vector<Payment> &payments,
                                            const std::function<QString(const Payment &)> &working = {});

/// Gives the payments that settle one game. They are in money if its chips have a value.
[[nodiscard]] QList<PaymentRow> gameSettlementRows(const GameView &view);

/// Gives the payments that settle several games. They are in money if a chip has a value, and otherwise in chips.
[[nodiscard]] QList<PaymentRow> settlementRows(const Settlement &settlement, std::optional<Money> chipValue);
/// Writes the payments of a settlement one to a line, for a message or a terminal.
[[nodiscard]] QString settlementText(const Settlement &settlement, std::optional<Money> chipValue);

struct TablePayments {
    /// This says who collects, as in "John collects 210 chips".
    QString title;
    /// This names the tie-break that decided, and anyone who is out of chips.
    QString remark;
    QList<PaymentRow> rows;
};

/// Describes one table's payments. The round must have been played for chips.
[[nodiscard]] TablePayments tablePayments(const GameView &view, int number, int tableIndex);

} // namespace remi
