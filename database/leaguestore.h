#pragma once

#include "database/database.h"
#include "model/players/league.h"

namespace remi {

/// Returns the leagues that have been kept, in the order of their names.
[[nodiscard]] std::vector<LeagueRules> loadLeagues(Database &database);
/// Replaces any league of that name. One that came with an import goes when that `batch` is taken back.
void storeLeague(Database &database, const LeagueRules &league, std::optional<qint64> batch = {});
void dropLeague(Database &database, const QString &name);

} // namespace remi
