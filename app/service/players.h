#pragma once

#include "app/service/games.h"
#include "database/playerstore.h"
#include "model/players/statistics.h"

namespace remi {

/// Lists everyone who has a game, with those who have played most first.
[[nodiscard]] Result<std::vector<RosterEntry>> roster(Store &store);

[[nodiscard]] Result<Player> renamePlayer(Store &store, const QString &name, const QString &newName);
/// Gives all of one player's games to another. Two who shared a game are two people, and are refused.
[[nodiscard]] Result<Player> mergePlayers(Store &store, const QString &from, const QString &into);
/// An archived player keeps their games, and is not offered for new ones.
[[nodiscard]] Result<Player> archivePlayer(Store &store, const QString &name, bool archived);

Task<Statistics> gatherStatistics(Store &store, const GameFilter &filter, Progress &progress);

} // namespace remi
