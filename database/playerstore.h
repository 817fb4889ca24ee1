#pragma once

#include "database/database.h"
#include "model/game/game.h"

namespace remi {

[[nodiscard]] std::optional<Player> findPlayer(Database &database, const QString &name);

[[nodiscard]] bool hasGames(Database &database, PlayerId id);

/// Returns the player of that name, spelt as it was first stored, and adds the player if there is none.
[[nodiscard]] Player findOrAddPlayer(Database &database, const QString &name);

[[nodiscard]] Result<Player> requirePlayer(Database &database, const QString &name);
/// Returns the player that this one has been merged into, or `id` itself if there was no merge.
[[nodiscard]] PlayerId survivorOf(Database &database, PlayerId id);

struct RosterEntry {
    Player player;
    int games = 0;
    bool archived = false;
};

/// Returns everyone who has a seat in some game. Those who have played most come first.
[[nodiscard]] std::vector<RosterEntry> loadRoster(Database &database);

[[nodiscard]] std::optional<GameId> sharedGame(Database &database, PlayerId one, PlayerId other);
void storeName(Database &database, const Player &player);
void storeArchived(Database &database, PlayerId id, bool archived);
void storeMerge(Database &database, PlayerId from, PlayerId into);
/// Removes the players who have no game, unless a join that can be redone, a merge or a phone still names them.
void dropUnusedPlayers(Database &database);

} // namespace remi
