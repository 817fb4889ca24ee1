#pragma once

#include "model/game/gamestate.h"

namespace remi {

/// Folds a game's entries, round by round, into everything that is shown of it.
[[nodiscard]] GameState evaluate(const Game &game);

} // namespace remi
