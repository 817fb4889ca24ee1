#pragma once

#include "app/service/games.h"
#include "model/tournament/clock.h"

// These are the changes that only a tournament has. model/tournament/directing.h has their rules.

namespace remi {

[[nodiscard]] Result<GameView> enterLate(Store &store, const GameRef &game, const QString &name, bool now);
[[nodiscard]] Result<GameView> bringBack(Store &store, const GameRef &game, const QString &name);
[[nodiscard]] Result<GameView> movePlayer(Store &store, const GameRef &game, const QString &name, int table);
[[nodiscard]] Result<GameView> swapPlayers(Store &store, const GameRef &game, const QString &one, const QString &other);

/// These two know a night by its UUID.
[[nodiscard]] Result<StageClock> viewClock(Store &store, const QString &night, int stage);
[[nodiscard]] Result<> toggleClock(Store &store, const QString &night, int stage);

/// Gives a night's settings, with the plan that it had when the first table reported. The first of these is for use
/// inside a transaction.
[[nodiscard]] Settings loadSettingsAsBegun(Database &database, const Game &game);
[[nodiscard]] Result<Settings> settingsAsBegun(Store &store, const Game &game);

} // namespace remi
