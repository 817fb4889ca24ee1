#include "database/gamequeries.h"

#include "database/json.h"
#include "model/game/kind.h"
#include "model/players/names.h"
#include <QLocale>
#include <QRegularExpression>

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

/// Finds the games whose title or note holds the word. SQL cannot do it, since SQLite folds the case of ASCII only.
QJsonArray gamesThatMention(Database &database, const QString &foldedWord)
{
    QJsonArray ids;
    database.eachRow("SELECT id, coalesce(title, game_title) || ' ' || note AS words FROM games WHERE words <> ' '", {},
                     [&](const Row &row) {
                         if (nameKey(row.text(1)).contains(foldedWord))
                             ids << row.id(0);
                     });
    return ids;
}

/// Gives a GLOB pattern for the dates that a word names, or an empty text if it names none. The start of a month's name
/// names it too, but not if it is in a player's name, so that Jan's games are not mixed with January's.
QString datesNamedBy(Database &database, const QString &foldedWord)
{
    constexpr int shortestMonth = 3;
    static const QRegularExpression year(R"(\A[0-9]{4}\z)");
    if (year.match(foldedWord).hasMatch())
        return foldedWord + "-*";
    const QString word = foldedWord.endsWith('.') ? foldedWord.chopped(1) : foldedWord;
    for (int month = 1; month <= 12 && word.size() >= shortestMonth; ++month) {
        const QString name = nameKey(QLocale().standaloneMonthName(month));
        if (name == word || (name.startsWith(word) &&
                             !database.value("SELECT 1 FROM players WHERE instr(name_key, ?)", {word}).toBool()))
            return QString("*-%1-*").arg(month, 2, 10, QChar('0'));
    }
    return {};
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
    if (filter.kind == tournamentKind)
        sql += " AND title IS NOT NULL";
    else
        require(!filter.kind.isEmpty(), "title IS NULL AND rules_id = ?", {rulesIdOf(filter.kind)});
    require(filter.from.isValid(), "date >= ?", {filter.from.toString(Qt::ISODate)});
    require(filter.to.isValid(), "date <= ?", {filter.to.toString(Qt::ISODate)});
    for (const QString &word : nameKey(filter.search.simplified()).split(' ', Qt::SkipEmptyParts))
        require(true,
                "(date GLOB ? OR id IN (SELECT value FROM json_each(?)) OR EXISTS (SELECT 1 FROM seats "
                "JOIN players p ON p.id = player_id WHERE game_id = games.id AND instr(name_key, ?)))",
                {filter.searchesDates ? datesNamedBy(database, word) : QString(),
                 jsonText(gamesThatMention(database, word)), word});
    if (filter.player) {
        sql += " AND EXISTS (SELECT 1 FROM seats WHERE game_id = id AND player_id = ?)";
        values << *filter.player;
    }
    values << filter.limit.value_or(-1) << filter.offset;
    return selectIds(database, sql + " ORDER BY date DESC, id DESC LIMIT ? OFFSET ?", values);
}

QStringList recentRules(Database &database, int gamesSearched)
{
    QStringList ids;
    database.eachRow(
        "SELECT rules_id FROM games WHERE in_bin = 0 AND title IS NULL ORDER BY date DESC, id DESC LIMIT ?",
        {gamesSearched}, [&](const Row &row) { ids << row.text(0); });
    ids.removeDuplicates();
    return ids;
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

GameId highestGameId(Database &database)
{
    return database.value("SELECT max(id) FROM games").toLongLong();
}

int countGamesAfter(Database &database, GameId id)
{
    return database.value("SELECT count(*) FROM games WHERE id > ? AND in_bin = 0", {id}).toInt();
}

} // namespace remi
