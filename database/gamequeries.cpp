#include "database/gamequeries.h"

namespace remi {
namespace {

// An evening may run past midnight, so it is told by the gap between two starts and not by the date.
constexpr int longestGapSeconds = 8 * 60 * 60;

std::vector<GameId> selectIds(Database &database, const QString &sql, const QVariantList &values)
{
    std::vector<GameId> ids;
    database.eachRow(sql, values, [&](const Row &row) { ids.push_back(row.id(0)); });
    return ids;
}

} // namespace

std::vector<GameId> findGames(Database &database, const GameFilter &filter)
{
    QString sql = filter.inBin ? "SELECT id FROM games WHERE in_bin = 1" : "SELECT id FROM games WHERE in_bin = 0";
    QVariantList values;
    if (filter.runningOnly)
        sql = "SELECT id FROM games INDEXED BY games_running WHERE finished = 0 AND in_bin = 0";
    if (filter.tournamentsOnly)
        sql += " AND title IS NOT NULL";
    if (filter.withChipsOnly)
        sql += " AND ladder <> '[]'";
    if (filter.player) {
        sql += " AND EXISTS (SELECT 1 FROM seats WHERE game_id = id AND player_id = ?)";
        values << *filter.player;
    }
    values << filter.limit.value_or(-1) << filter.offset;
    return selectIds(database, sql + " ORDER BY date DESC, id DESC LIMIT ? OFFSET ?", values);
}

std::vector<GameId> earlierThatEvening(Database &database, GameId id)
{
    return selectIds(database,
                     "WITH RECURSIVE evening AS ("
                     "  SELECT id, rematch_of, started_at, in_bin FROM games WHERE id = ?"
                     "  UNION SELECT g.id, g.rematch_of, g.started_at, g.in_bin FROM games g JOIN evening e"
                     "  ON g.id = e.rematch_of AND e.started_at - g.started_at < ?) "
                     "SELECT id FROM evening WHERE id <> ? AND in_bin = 0 ORDER BY id DESC",
                     {id, longestGapSeconds, id});
}

} // namespace remi
