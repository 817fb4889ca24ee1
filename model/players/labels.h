#pragma once

#include "model/game/game.h"

// These labels stand for the players of one table where there is little room. No two players get the same.

namespace remi {

constexpr int maxShortNameLength = 9;

/// Gives each player's own short name, or else their name, shortened where it is longer than maxShortNameLength.
[[nodiscard]] QStringList shortNames(const std::vector<Player> &players);

/// Gives each player's initial. If two share one, everybody gets two letters.
[[nodiscard]] QStringList discLetters(const std::vector<Player> &players);

} // namespace remi
