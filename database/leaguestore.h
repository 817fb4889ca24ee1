#pragma once

#include "database/database.h"
#include "model/players/league.h"

namespace remi {

/// Returns the leagues that have been kept, in the order of their names, or those that came with one import.
[[nodiscard]] std::vector<LeagueRules> loadLeagues(Database &database, std::optional<qint64> batch = {});
/// Writes terms as the database holds them.
[[nodiscard]] QString termsText(const std::vector<SearchTerm> &terms);
/// Replaces any league of that name. One that came with an import goes when that `batch` is taken back.
void storeLeague(Database &database, const LeagueRules &league, std::optional<qint64> batch = {});
void dropLeague(Database &database, const QString &name);

} // namespace remi
