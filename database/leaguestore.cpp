#include "database/leaguestore.h"

#include "model/players/names.h"

namespace remi {

std::vector<LeagueRules> loadLeagues(Database &database)
{
    std::vector<LeagueRules> leagues;
    database.eachRow(
        "SELECT name, kind, from_date, to_date, search, best FROM leagues ORDER BY name_key", {}, [&](const Row &row) {
            leagues.push_back({row.text(0), row.text(1), QDate::fromString(row.text(2), Qt::ISODate),
                               QDate::fromString(row.text(3), Qt::ISODate), row.text(4), row.optionalNumber(5)});
        });
    return leagues;
}

void storeLeague(Database &database, const LeagueRules &league, std::optional<qint64> batch)
{
    database.exec("INSERT OR REPLACE INTO leagues VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                  {nameKey(league.name), league.name, league.kind, league.from.toString(Qt::ISODate),
                   league.to.toString(Qt::ISODate), league.search, orNull(league.best), orNull(batch)});
}

void dropLeague(Database &database, const QString &name)
{
    database.exec("DELETE FROM leagues WHERE name_key = ?", {nameKey(name)});
}

} // namespace remi
