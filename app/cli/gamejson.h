#pragma once

#include "app/service/gameview.h"

#include <QJsonArray>

namespace remi::cli {

[[nodiscard]] QJsonObject gameJson(const GameView &view);
/// Describes one table's part of a round. Both indexes count from 0.
[[nodiscard]] QJsonObject roundJson(const GameView &view, int index, int tableIndex);
[[nodiscard]] QJsonArray namesJson(const Game &game, const Seats &seats);
[[nodiscard]] QJsonArray paymentsJson(const Game &game, const std::vector<Payment> &payments);

} // namespace remi::cli
