#pragma once

#include "model/game/gamestate.h"

namespace remi {

/// Fills in each standing's place, the leaders, and the prizes of the places that are given.
void givePlaces(const Game &game, GameState &state);

/// Everyone who has sat down, best first; equal places in seat order.
[[nodiscard]] Seats byPlace(const Game &game, const GameState &state);

/// Whether the player's place is given: the game is over, or they went out in a round that has closed.
[[nodiscard]] bool hasFinalPlace(const GameState &state, SeatId seat);

} // namespace remi
