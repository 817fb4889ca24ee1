#pragma once

#include "model/game/gamestate.h"

// These functions let players come, go and change seats after a game has begun.

namespace remi {

/// Seats a new player, one who comes back, or one who buys in again. In a tournament they are seated in the next round.
/// They sit last, or next after the seat `after`.
[[nodiscard]] Result<Game> withJoin(Game game, const GameState &state, const QString &name, std::optional<int> score,
                                    std::optional<SeatId> after = {});

[[nodiscard]] Result<Game> withLeave(Game game, const GameState &state, SeatId seat);

/// The players in `order` take each other's places. The list must name everyone who is playing.
[[nodiscard]] Result<Game> withSeatOrder(Game game, const GameState &state, const Seats &order);

/// Refuses someone who is still playing.
[[nodiscard]] Result<> checkMayJoinAgain(const Game &game, const GameState &state, SeatId seat);

/// Refuses a tournament, where the table picks neither its seats nor its dealer.
[[nodiscard]] Result<> checkSeatsItself(const Game &game);

} // namespace remi
