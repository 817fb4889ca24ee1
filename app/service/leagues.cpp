#include "app/service/leagues.h"

#include "app/service/gamelists.h"
#include "database/leaguestore.h"
#include "database/search.h"
#include "model/players/names.h"

namespace remi {

GameFilter gamesOf(const LeagueRules &rules)
{
    return {.kind = rules.kind,
            .from = rules.from,
            .to = rules.to,
            .search = rules.search,
            .searchesDates = true,
            .terms = rules.terms};
}

Task<Season> gatherSeason(Store &store, LeagueRules rules, Progress &progress, std::optional<PlayerId> player)
{
    orThrow(checkLeagueRules(rules));
    Season season;
    LeagueTally tally;
    GameFilter games = gamesOf(rules);
    games.player = player;
    const std::function<void(const GameView &)> add = [&](const GameView &view) {
        tally.add(view.game, view.state);
        addToStatistics(season.statistics, view.game, view.state);
    };
    co_await eachGame(store, games, progress, add);
    season.league = tally.table(rules.best);
    season.rules = std::move(rules);
    co_return season;
}

Result<std::vector<LeagueRules>> keptLeagues(Store &store)
{
    return store.db().read([&]() -> Result<std::vector<LeagueRules>> { return loadLeagues(store.db()); });
}

Result<LeagueRules> leagueNamed(Store &store, const QString &name)
{
    const auto leagues = keptLeagues(store);
    REMI_TRY(leagues);
    if (const LeagueRules *league = findLeague(*leagues, name))
        return *league;
    return fail(ErrorCode::UnknownLeague, Tr::tr("There is no league called “%1”.").arg(name));
}

Result<LeagueRules> keepLeague(Store &store, LeagueRules rules, const QString &inPlaceOf)
{
    const auto name = cleanName(rules.name);
    REMI_TRY(name);
    REMI_TRY(checkLeagueRules(rules));
    rules.name = *name;
    return store.db().write([&]() -> Result<LeagueRules> {
        REMI_TRY(checkLeagueNameIsFree(loadLeagues(store.db()), rules.name, inPlaceOf));
        if (rules.terms.empty())
            rules.terms = termsToKeep(store.db(), rules.search);
        if (nameKey(inPlaceOf) != nameKey(rules.name))
            dropLeague(store.db(), inPlaceOf);
        storeLeague(store.db(), rules);
        return rules;
    });
}

Result<LeagueRules> removeLeague(Store &store, const QString &name)
{
    auto league = leagueNamed(store, name);
    REMI_TRY(league);
    return store.db().write([&] {
        dropLeague(store.db(), league->name);
        return league;
    });
}

Result<> checkLeagueNameIsFree(const std::vector<LeagueRules> &leagues, const QString &name, const QString &inPlaceOf)
{
    if (const LeagueRules *namesake = findLeague(leagues, name); namesake && nameKey(name) != nameKey(inPlaceOf))
        return fail(ErrorCode::BadName,
                    Tr::tr("Another league is called “%1” already. Open that one to change it, or pick another name.")
                        .arg(namesake->name));
    return {};
}

const LeagueRules *findLeague(const std::vector<LeagueRules> &leagues, const QString &name)
{
    return findBy(leagues, nameKey(name), [](const LeagueRules &league) { return nameKey(league.name); });
}

} // namespace remi
