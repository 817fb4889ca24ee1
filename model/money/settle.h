#pragma once

#include "model/game/gamestate.h"

namespace remi {

/// Up to this many people with a balance, settle() finds the very fewest payments.
constexpr int exactSettleLimit = 16;

/// Payments that bring every balance to zero, in the payers' order. `from` and `to` index `balances`,
/// which must add up to zero; a positive one is owed chips. Never more than one fewer than the people.
[[nodiscard]] std::vector<Payment> settle(const std::vector<Chips> &balances);

struct Account {
    QString name;
    Chips chips = 0;
};

/// As settle(), but who pays whom depends on the names and balances alone, and not on the accounts' order.
[[nodiscard]] std::vector<Payment> settleAccounts(const std::vector<Account> &accounts);

/// As settleAccounts(), for balances by seat: in the payers' seat order, with the bank making up any difference.
[[nodiscard]] std::vector<Payment> settleSeats(const Game &game, const std::vector<Chips> &balances);

/// Who owes whom for the chips won and lost in one game.
[[nodiscard]] std::vector<Payment> settleGame(const Game &game, const GameState &state);

} // namespace remi
