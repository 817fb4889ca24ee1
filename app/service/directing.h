#pragma once

#include "app/service/games.h"

// These are the changes that only a tournament has. model/tournament/directing.h has their rules.

namespace remi {

[[nodiscard]] Result<GameView> enterLate(Store &store, const GameRef &game, const QString &name, bool now);
[[nodiscard]] Result<GameView> bringBack(Store &store, const GameRef &game, const QString &name);
[[nodiscard]] Result<GameView> movePlayer(Store &store, const GameRef &game, const QString &name, int table);
[[nodiscard]] Result<GameView> swapPlayers(Store &store, const GameRef &game, const QString &one, const QString &other);

} // namespace remi
