#include "database/gamequeries.h"

#include "model/names.h"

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
    if (filter.withChipsOnly)
        sql += " AND ladder <> '[]'";
    const auto require = [&](bool wanted, const char *condition, const QVariantList &arguments) {
        if (wanted) {
            sql += QString(" AND ") + condition;
            values << arguments;
        }
    };
    require(!filter.kind.isEmpty(), "CASE WHEN title IS NULL THEN rules_id ELSE 'tournament' END = ?", {filter.kind});
    require(filter.from.isValid(), "date >= ?", {filter.from.toString(Qt::ISODate)});
    require(filter.to.isValid(), "date <= ?", {filter.to.toString(Qt::ISODate)});
    // SQLite folds the case of ASCII alone, so titles and notes are tried both folded and as typed.
    for (const QString &word : filter.search.split(' ', Qt::SkipEmptyParts))
        require(
            true,
            "(instr(lower(coalesce(title, '') || ' ' || note), ?) OR instr(coalesce(title, '') || ' ' || note, ?) OR "
            "EXISTS (SELECT 1 FROM seats JOIN players p ON p.id = player_id WHERE game_id = games.id AND instr(name_key, ?)))",
            {nameKey(word), word.left(1).toUpper() + word.mid(1), nameKey(word)});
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
