#pragma once

#include "app/service/games.h"

#include <QJsonArray>

namespace remi::cli {

[[nodiscard]] QJsonObject gameJson(const GameView &view);
[[nodiscard]] QJsonArray paymentsJson(const Game &game, const std::vector<Payment> &payments);

} // namespace remi::cli
