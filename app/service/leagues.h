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
/// Replaces any league that has the same name, and gives the league as it is stored.
[[nodiscard]] Result<LeagueRules> keepLeague(Store &store, LeagueRules rules);
/// Gives the league that it removed. Its games stay.
[[nodiscard]] Result<LeagueRules> removeLeague(Store &store, const QString &name);

/// Finds a league by any spelling of its name, or gives null.
[[nodiscard]] const LeagueRules *findLeague(const std::vector<LeagueRules> &leagues, const QString &name);

} // namespace remi
