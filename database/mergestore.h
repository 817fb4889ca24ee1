#pragma once

#include "database/database.h"
#include "model/game/game.h"

// A merge moves a player's seats and payments to another player. Each of them remembers whose it first was, so that the
// merge can be taken back.

namespace remi {

void storeMerge(Database &database, PlayerId from, PlayerId into);

/// Lists the players whose merge can be taken back, or those of them who were merged into one player. The latest are
/// first.
[[nodiscard]] std::vector<Player> mergedPlayers(Database &database, std::optional<PlayerId> into = {});
/// Gives the player their seats and payments back, with those of anyone who was merged into them. Their name must be
/// free. It returns their games whose chips have a value, since it has dropped their cached winnings.
[[nodiscard]] std::vector<GameId> storeUnmerge(Database &database, const Player &player);

// These two do the same without stamping a change, and the second gives the player no name back.
void mergeRows(Database &database, PlayerId from, PlayerId target, bool isAlias);
[[nodiscard]] std::vector<GameId> unmergeRows(Database &database, PlayerId id);

} // namespace remi
