#pragma once

#include "model/game/game.h"

namespace remi {

/// Says whether a game holds together as evaluate() needs it to. Whatever Remi's own changes make of a game passes. The
/// error's field is the path of the part that is wrong, as a JSON export names it.
[[nodiscard]] Result<> checkGame(const Game &game);

/// Whether every sitting has all its rounds, each with the same tables and seats.
[[nodiscard]] bool hasWholeSittings(const Game &game);

} // namespace remi
