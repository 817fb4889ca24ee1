#pragma once

#include "model/game/gamestate.h"

namespace remi {

/// Up to this many people with a balance, settle() finds the very fewest payments.
constexpr int exactSettleLimit = 16;

/// Finds payments that bring every balance to zero, in the payers' order. Their `from` and `to` index `balances`, which
/// must add up to zero. Someone with a positive balance is owed chips. There are always fewer payments than people.
/// Making any of them leaves the others as they are. In a large company, that needs the `latest` that were made, newest
/// first.
[[nodiscard]] std::vector<Payment> settle(const std::vector<Chips> &balances, const std::vector<Payment> &latest = {});

struct Account {
    QString name;
    Chips chips = 0;
};

/// Works as settle() does, but who pays whom depends on the names and balances alone, and not on their order.
[[nodiscard]] std::vector<Payment> settleAccounts(const std::vector<Account> &accounts,
                                                  const std::vector<Payment> &latest = {});

/// Works as settleAccounts() does, for balances by seat. The payments come in the payers' seat order, and the bank
/// makes up any difference.
[[nodiscard]] std::vector<Payment> settleSeats(const Game &game, const std::vector<Chips> &balances);

/// Finds the payments that settle the chips won and lost in one game.
[[nodiscard]] std::vector<Payment> settleGame(const Game &game, const GameState &state);

} // namespace remi
