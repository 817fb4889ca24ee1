#pragma once

#include "app/service/store.h"
#include "app/service/task.h"
#include "database/gamequeries.h"
#include "model/players/league.h"
#include "model/players/statistics.h"

namespace remi {

/// A league's table, together with the statistics of the same games.
struct Season {
    LeagueRules rules;
    League league;
    Statistics statistics;
};

[[nodiscard]] GameFilter gamesOf(const LeagueRules &rules);
/// Given a player, it counts only the games that they were in.
Task<Season> gatherSeason(Store &store, LeagueRules rules, Progress &progress, std::optional<PlayerId> player = {});

[[nodiscard]] Result<std::vector<LeagueRules>> keptLeagues(Store &store);
[[nodiscard]] Result<LeagueRules> leagueNamed(Store &store, const QString &name);
/// Gives the league as it is stored. It replaces the league `inPlaceOf`, and is refused if any other has its name.
[[nodiscard]] Result<LeagueRules> keepLeague(Store &store, LeagueRules rules, const QString &inPlaceOf = {});
[[nodiscard]] Result<> checkLeagueNameIsFree(const std::vector<LeagueRules> &leagues, const QString &name,
                                             const QString &inPlaceOf);
/// Gives the league that it removed. Its games stay.
[[nodiscard]] Result<LeagueRules> removeLeague(Store &store, const QString &name);

/// Finds a league by any spelling of its name, or gives null.
[[nodiscard]] const LeagueRules *findLeague(const std::vector<LeagueRules> &leagues, const QString &name);

} // namespace remi
