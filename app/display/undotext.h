#pragma once

#include "app/service/gameview.h"

namespace remi {

/// Says what an undo took back, as in "Taken back: round 3."
[[nodiscard]] QString undoneText(const Game &before, const GameView &after);
/// Says what a redo did again.
[[nodiscard]] QString redoneText(const Game &before, const GameView &after);

} // namespace remi
