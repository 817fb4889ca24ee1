#pragma once

#include "database/database.h"
#include "model/game/game.h"

namespace remi {

/// Reads the columns id, name, colour and short_name, of which `column` is the first.
[[nodiscard]] Player playerIn(const Row &row, int column);

[[nodiscard]] std::optional<Player> findPlayer(Database &database, const QString &name);
[[nodiscard]] std::optional<Player> playerWithId(Database &database, PlayerId id);

/// Gives the id by which other devices know the player.
[[nodiscard]] QString uuidOfPlayer(Database &database, PlayerId id);
/// Finds the player who has this UUID, or the one whom they were merged into.
[[nodiscard]] std::optional<Player> playerWithUuid(Database &database, const QString &uuid);

/// Whether the player has a game, or a payment that stands.
[[nodiscard]] bool isInUse(Database &database, PlayerId id);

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

[[nodiscard]] std::vector<Player> playersInGames(Database &database);

[[nodiscard]] std::optional<GameId> sharedGame(Database &database, PlayerId one, PlayerId other);
/// Lists the player, and everyone who has been in a game with them.
[[nodiscard]] std::vector<PlayerId> playersWhoMet(Database &database, PlayerId id);
/// Makes `name` free for this player, or refuses if it is that of another who is in use.
[[nodiscard]] Result<> freeNameFor(Database &database, PlayerId id, const QString &name);
/// Stores the name, the short name and the colour.
void storePlayer(Database &database, const Player &player);
void storeArchived(Database &database, PlayerId id, bool archived);

[[nodiscard]] std::vector<Player> playersWithAGame(Database &database);

} // namespace remi
