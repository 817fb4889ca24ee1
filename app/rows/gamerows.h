#pragma once

#include "app/rows/rows.h"
#include "app/service/games.h"

// The rows that several pages show of a game.

namespace remi {

/// `values`, with the player's seat, name, initial and colour.
[[nodiscard]] QVariantMap playerRow(const Game &game, SeatId seat, QVariantMap values = {});

/// How far `total` has come toward the target, from 0 to 1; -1 in a game without one.
[[nodiscard]] double progressOf(const Game &game, int total);

/// Whether the player has the crown: in first place, and not level with everyone.
[[nodiscard]] bool wearsCrown(const GameView &view, SeatId seat);

/// A player's total, chips and place, in words.
[[nodiscard]] QVariantMap standingRow(const GameView &view, SeatId seat);
[[nodiscard]] Rows standingRows(const GameView &view, const Seats &seats);

/// A game as a line in a list.
[[nodiscard]] QVariantMap gameRow(const GameView &view);

} // namespace remi
