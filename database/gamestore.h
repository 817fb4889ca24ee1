#pragma once

#include "database/database.h"
#include "model/game.h"

namespace remi {

[[nodiscard]] Result<Game> loadGame(Database &database, GameId id);

/// Stores a whole game, with any players who are new, and gives it its id.
void insertGame(Database &database, Game &game, const QDateTime &startedAt);

/// Writes only the rows in which `after` differs from `before`, and gives new players their ids.
void updateGame(Database &database, const Game &before, Game &after);

/// Caches whether the game is over, so that lists need not evaluate every game.
void cacheFinished(Database &database, GameId id, bool finished);

} // namespace remi
