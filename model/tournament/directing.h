#pragma once

#include "model/game/gamestate.h"

// These are the things that a tournament's director can do to who sits where. Each then needs withSeating().

namespace remi {

/// Moves a player to a table that has a free seat. Neither table may have begun to report.
[[nodiscard]] Result<Game> withMove(Game game, const GameState &state, SeatId seat, int table);
[[nodiscard]] Result<Game> withSwap(Game game, const GameState &state, SeatId one, SeatId other);

/// Brings a leaver back with the stack that they left with, to their own seat if that is still theirs.
[[nodiscard]] Result<Game> withReturn(Game game, const GameState &state, SeatId seat);

/// This is withLeave() for a tournament. A table that has nothing more to play is left after the stage.
[[nodiscard]] Game withLeaveOfNight(Game game, const GameState &state, SeatId seat);

/// Takes a late entry or a rebuy. They are seated in the next stage, or `now` at a table that has not begun to report.
/// Where everyone plays and no seat is free, those who ask for one now get a new table as soon as they are two.
[[nodiscard]] Result<Game> withLateEntry(Game game, const GameState &state, const QString &name, bool now);

// The rest of these say what the director may do, so that a page offers nothing that would be refused.

[[nodiscard]] bool entriesAreOpen(const Game &game);
/// Whether a late entry can ask for a seat in the stage that is being played.
[[nodiscard]] bool mayEnterNow(const Game &game, const GameState &state);
[[nodiscard]] bool mayRebuy(const Game &game, const GameState &state, SeatId seat, bool now);
[[nodiscard]] std::vector<int> tablesToMoveTo(const Game &game, const GameState &state, SeatId seat);
[[nodiscard]] Seats playersToSwapWith(const Game &game, const GameState &state, SeatId seat);

/// Lists the numbers of the tables that have a free seat and have not begun to report, with the smallest first.
[[nodiscard]] std::vector<int> tablesWithAFreeSeat(const Game &game, const GameState &state);

/// Lists the numbers of the tables that are still playing.
[[nodiscard]] std::vector<int> unreportedTables(const GameState &state);

} // namespace remi
