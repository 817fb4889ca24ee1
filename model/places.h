#pragma once

#include "model/gamestate.h"

namespace remi {

/// Fills in each standing's place, the leaders and, in a finished game, the prizes.
void givePlaces(const Game &game, GameState &state);

/// Everyone who has sat down, best first; equal places in seat order.
[[nodiscard]] Seats byPlace(const Game &game, const GameState &state);

} // namespace remi
