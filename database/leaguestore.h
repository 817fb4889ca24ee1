#pragma once

#include "database/database.h"
#include "model/players/league.h"

namespace remi {

using PlayerOfId = std::function<std::optional<Player>(PlayerId)>;

/// Returns the leagues that have been kept, in the order of their names.
[[nodiscard]] std::vector<LeagueRules> loadLeagues(Database &database);
/// Does the same, with what `playerOf` makes of each id in their terms.
[[nodiscard]] std::vector<LeagueRules> loadLeagues(Database &database, const PlayerOfId &playerOf);
/// Writes terms as the database holds them.
[[nodiscard]] QString termsText(const std::vector<SearchTerm> &terms);
/// These two replace any league of that name. Only the second stamps that as a change.
void writeLeague(Database &database, const LeagueRules &league);
void storeLeague(Database &database, const LeagueRules &league);
void dropLeague(Database &database, const QString &name);

} // namespace remi
