#pragma once

#include "model/game/game.h"

namespace remi {

/// Seats these players for the next sitting so that few pairs meet again, and gives each table's seats. The tables that
/// are one short come last, and go to those who have sat at such a table least. The game's seed decides the rest.
[[nodiscard]] std::vector<Seats> mixedTables(const Game &game, Seats players, int tables);

/// Cuts a list into tables whose sizes differ by one at most, with the larger tables first.
[[nodiscard]] std::vector<Seats> cutIntoTables(const Seats &players, int tables);

/// Shuffles in the same way on every system, which std::shuffle does not.
[[nodiscard]] Seats shuffled(Seats players, int seed, int round);

} // namespace remi
