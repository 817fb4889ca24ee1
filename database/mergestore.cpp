#include "database/mergestore.h"

#include "database/gamequeries.h"
#include "database/playerstore.h"
#include "database/recordstore.h"
#include "model/players/names.h"

#include <array>

namespace remi {
namespace {

struct MovedColumn {
    const char *table;
    const char *holder;
    const char *firstHolder;
};

constexpr std::array movedColumns{MovedColumn{"seats", "player_id", "player_was"},
                                  MovedColumn{"payments", "payer", "payer_was"},
                                  MovedColumn{"payments", "payee", "payee_was"}};

/// This selects a player, and everyone who was merged into them, directly or by way of others.
const QString mergedFamily = "(WITH RECURSIVE family(id) AS (SELECT ? UNION SELECT p.id FROM players p JOIN family ON "
                             "p.merged_into = family.id) SELECT id FROM family)";

bool hasMovedRows(Database &database, PlayerId id)
{
    return std::ranges::any_of(movedColumns, [&](const MovedColumn &moved) {
        return database
            .value(QString("SELECT 1 FROM %1 WHERE %2 IN %3").arg(moved.table, moved.firstHolder, mergedFamily), {id})
            .toBool();
    });
}

} // namespace

void storeMerge(Database &database, PlayerId from, PlayerId into)
{
    changePlayerRecord(database, from, [&] { mergeRows(database, from, into, false); });
}

void mergeRows(Database &database, PlayerId from, PlayerId target, bool isAlias)
{
    const PlayerId into = survivorOf(database, target);
    for (const auto &[table, holder, firstHolder] : movedColumns)
        database.exec(
            QString("UPDATE %1 SET %2 = ?, %3 = coalesce(%3, %2) WHERE %2 = ?").arg(table, holder, firstHolder),
            {into, from});
    for (const char *column : {"player_id", "tied_to"})
        database.exec(QString("UPDATE winnings SET %1 = ? WHERE %1 = ?").arg(column), {into, from});
    // If both hold a phone seat at one table, the player who stays keeps their own.
    database.exec("UPDATE OR IGNORE phone_seats SET player_id = ? WHERE player_id = ?", {into, from});
    database.exec("DELETE FROM phone_seats WHERE player_id = ?", {from});
    // The row stays, since an undone join may be redone. A tab, which no name can hold, frees its name for reuse.
    database.exec("UPDATE players SET merged_into = ?, is_alias = ?, name_key = char(9) || id WHERE id = ?",
                  {target, isAlias, from});
}

std::vector<Player> mergedPlayers(Database &database, std::optional<PlayerId> into)
{
    std::vector<Player> merged;
    database.eachRow(
        "WITH RECURSIVE aliases(id) AS (SELECT ? UNION SELECT p.id FROM players p JOIN aliases ON p.merged_into = "
        "aliases.id AND is_alias) SELECT id, name, colour, short_name FROM players WHERE merged_into IS NOT NULL AND "
        "NOT is_alias AND (? IS NULL OR merged_into IN aliases) ORDER BY id DESC",
        {orNull(into), orNull(into)}, [&](const Row &row) { merged.push_back(playerIn(row, 0)); });
    // A merge by an earlier release left no trace of whose each seat was.
    std::erase_if(merged, [&](const Player &player) { return !hasMovedRows(database, player.id); });
    return merged;
}

std::vector<GameId> storeUnmerge(Database &database, const Player &player)
{
    std::vector<GameId> stale;
    changePlayerRecord(database, player.id, [&] { stale = unmergeRows(database, player.id); });
    database.exec("UPDATE players SET name_key = ? WHERE id = ?", {nameKey(player.name), player.id});
    return stale;
}

std::vector<GameId> unmergeRows(Database &database, PlayerId id)
{
    for (const auto &[table, holder, firstHolder] : movedColumns)
        database.exec(QString("UPDATE %1 SET %2 = ?, %3 = nullif(%3, ?) WHERE %3 IN %4")
                          .arg(table, holder, firstHolder, mergedFamily),
                      {id, id, id});
    database.exec("UPDATE players SET merged_into = NULL, is_alias = 0 WHERE id = ?", {id});
    const QString games =
        "SELECT id FROM games JOIN seats ON game_id = id WHERE player_id = ? AND chip_value IS NOT NULL";
    database.exec("DELETE FROM winnings WHERE game_id IN (" + games + ')', {id});
    return selectIds(database, games, {id});
}

} // namespace remi
