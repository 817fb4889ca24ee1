#pragma once

#include "model/game/gamestate.h"

// These are the things that a tournament's director can do to who sits where. Each then needs withSeating().

namespace remi {

/// Moves a player to a table that has a free seat. Neither table may have begun to report.
[[nodiscard]] Result<Game> withMove(Game game, const GameState &state, SeatId seat, int table);
[[nodiscard]] Result<Game> withSwap(Game game, const GameState &state, SeatId one, SeatId other);

/// Brings a leaver back with the stack that they left with, to their own seat if that is still theirs.
[[nodiscard]] Result<Game> withReturn(Game game, const GameState &state, SeatId seat);

/// Takes a late entry or a rebuy. They are seated in the next stage, or `now` at a table that has not begun to report.
[[nodiscard]] Result<Game> withLateEntry(Game game, const GameState &state, const QString &name, bool now);

/// Lists the numbers of the tables that have a free seat and have not begun to report, with the smallest first.
[[nodiscard]] std::vector<int> tablesWithAFreeSeat(const Game &game, const GameState &state);

/// Lists the numbers of the tables that are still playing.
[[nodiscard]] std::vector<int> unreportedTables(const GameState &state);

} // namespace remi
