#pragma once

#include "app/service/games.h"
#include "database/playerstore.h"
#include "model/players/statistics.h"

namespace remi {

/// Lists everyone who has a game, with those who have played most first.
[[nodiscard]] Result<std::vector<RosterEntry>> roster(Store &store);

[[nodiscard]] Result<Player> playerNamed(Store &store, const QString &name);
/// Lists the players to offer for a new game, beginning with those who play most often.
[[nodiscard]] Result<std::vector<Player>> knownPlayers(Store &store);

/// Gives each player, by name, a short name that nobody else in the book has. A page that shows several games needs it.
[[nodiscard]] Result<QHash<QString, QString>> shortNamesInBook(Store &store);

/// Names everyone who has a game, in alphabetical order. Given a player, it names only those who could be the same
/// person.
[[nodiscard]] Result<QStringList> playerNames(Store &store, std::optional<PlayerId> mergesWith = {});

[[nodiscard]] Result<Player> renamePlayer(Store &store, const QString &name, const QString &newName);
/// Gives all of one player's games and payments to another, and voids the payments between them. Two who shared a
/// game are two people, and are refused.
[[nodiscard]] Result<Player> mergePlayers(Store &store, const QString &from, const QString &into);
/// Takes back the merge that ended this player, and so lets the payments stand again that it voided.
[[nodiscard]] Result<Player> unmergePlayer(Store &store, const QString &name);
[[nodiscard]] Result<QStringList> playersMergedInto(Store &store, PlayerId id);
/// An archived player keeps their games, and is not offered for new ones.
[[nodiscard]] Result<Player> archivePlayer(Store &store, const QString &name, bool archived);

Task<Statistics> gatherStatistics(Store &store, const GameFilter &filter, Progress &progress);

} // namespace remi
