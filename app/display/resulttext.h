#pragma once

#include "app/service/gameview.h"

namespace remi {

/// Writes how a game came out, or how it stands, as a few lines for a chat.
[[nodiscard]] QString resultText(const GameView &view);

} // namespace remi
