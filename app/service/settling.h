#pragma once

#include "app/service/store.h"
#include "model/money/money.h"
#include "model/money/settle.h"

namespace remi {

struct Settlement {
    /// The payments' `from` and `to` index these.
    std::vector<Account> accounts;
    std::vector<Payment> payments;
    QStringList warnings;
};

/// Finds the fewest payments for the chips won and lost in these games. A game that is named twice counts once.
[[nodiscard]] Result<Settlement> settleGames(Store &store, std::vector<GameId> ids);

/// Lists the game, and the games before it in its run of rematches that evening.
[[nodiscard]] Result<std::vector<GameId>> gamesOfEvening(Store &store, GameId id);

} // namespace remi
