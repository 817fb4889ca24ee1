#pragma once

#include "model/game/gamestate.h"

namespace remi {

/// Whether every sitting has all its rounds, each with the same tables and seats, as evaluate() relies on.
[[nodiscard]] bool hasWholeSittings(const Game &game);

/// Where everyone plays, this fills in each standing's sittings and place points, and makes its total their sum.
/// A sitting that someone missed, wholly or in part, earns them no place points and counts as the worst in it.
void tallySittings(const Game &game, GameState &state);

} // namespace remi
