#pragma once

#include "app/service/gameview.h"

namespace remi::cli {

[[nodiscard]] QJsonObject tournamentJson(const GameView &view);
/// Writes out the tables, the moves, and everyone's chips or place.
[[nodiscard]] QString tournamentSheet(const GameView &view);

} // namespace remi::cli
