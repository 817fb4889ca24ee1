#pragma once

#include "database/database.h"
#include "model/game.h"

namespace remi {

[[nodiscard]] std::optional<Player> findPlayer(Database &database, const QString &name);

/// The stored player of that name, in the spelling first stored; a new one if there is none.
[[nodiscard]] Player findOrAddPlayer(Database &database, const QString &name);

/// Those who have played most come first.
[[nodiscard]] std::vector<Player> playersByFrequency(Database &database);

} // namespace remi
