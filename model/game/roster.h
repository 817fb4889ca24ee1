#pragma once

#include "model/game/gamestate.h"

// Coming, going and changing seats once a game has begun.

namespace remi {

/// A new player, one who comes back, or a rebuy. In a tournament they are seated in the next round.
[[nodiscard]] Result<Game> withJoin(Game game, const GameState &state, const QString &name, std::optional<int> score);

[[nodiscard]] Result<Game> withLeave(Game game, const GameState &state, SeatId seat);

/// Those named take each other's places in that order. It must name everyone who is playing.
[[nodiscard]] Result<Game> withSeatOrder(Game game, const GameState &state, const Seats &order);

} // namespace remi
