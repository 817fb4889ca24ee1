#pragma once

#include "app/service/gameview.h"

namespace remi {

/// Draws a game for a group chat, as a PNG: who won, the places, the sheet, and who pays whom. It needs a
/// QGuiApplication.
[[nodiscard]] Result<QByteArray> resultPicture(const GameView &view);

} // namespace remi
