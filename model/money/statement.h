#pragma once

#include "model/money/ledger.h"

namespace remi {

/// One game or payment in a player's statement.
struct StatementLine {
    QDate date;
    /// This is signed as a balance is.
    Money money = 0;
    /// This is 0 for a payment.
    GameId game = 0;
    std::optional<PaidDebt> payment;
    /// This is the player's balance after the line.
    Money balance = 0;
};

/// Says what a player's balance is made of.
struct Statement {
    Player player;
    /// These are oldest first.
    std::vector<StatementLine> lines;

    [[nodiscard]] Money balance() const { return lines.empty() ? 0 : lines.back().balance; }
    /// Gives the index of the first line since the player was last square. For someone who is square now, it looks
    /// back to the time before.
    [[nodiscard]] int firstOpenLine() const;
};

/// Sorts the player's `games`, and those of the payments that are theirs, by date. A day's games come before its
/// payments.
[[nodiscard]] Statement statementOf(const Player &player, std::vector<StatementLine> games,
                                    const std::vector<PaidDebt> &payments);

} // namespace remi
