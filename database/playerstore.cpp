#include "database/playerstore.h"

#include "database/mergestore.h"
#include "database/recordstore.h"
#include "model/base/words.h"
#include "model/players/names.h"

namespace remi {

Player playerIn(const Row &row, int column)
{
    return {row.id(column), row.text(column + 1), row.number(column + 2), row.text(column + 3)};
}

std::optional<Player> findPlayer(Database &database, const QString &name)
{
    std::optional<Player> player;
    database.eachRow("SELECT id, name, colour, short_name FROM players WHERE name_key = ?", {nameKey(name)},
                     [&](const Row &row) { player = playerIn(row, 0); });
    return player;
}

bool isInUse(Database &database, PlayerId id)
{
    return database
        .value("SELECT EXISTS (SELECT 1 FROM seats WHERE player_id = ?) OR "
               "EXISTS (SELECT 1 FROM payments WHERE ? IN (payer, payee) AND taken_back = 0)",
               {id, id})
        .toBool();
}

Player findOrAddPlayer(Database &database, const QString &name)
{
    if (auto known = findPlayer(database, name)) {
        // A player who is not in use is shown nowhere, so the newly typed spelling replaces the stored one.
        if (!isInUse(database, known->id)) {
            known->name = name;
            storePlayer(database, *known);
            storeArchived(database, known->id, false);
        }
        return *known;
    }
    Player player{.name = name, .colour = database.value("SELECT max(id) FROM players").toInt() % colourCount};
    player.id = database.insert("INSERT INTO players (name, name_key, colour, uuid) VALUES (?, ?, ?, ?)",
                                {name, nameKey(name), player.colour, newUuid()});
    return player;
}

std::optional<Player> playerWithId(Database &database, PlayerId id)
{
    std::optional<Player> player;
    database.eachRow("SELECT id, name, colour, short_name FROM players WHERE id = ?", {id},
                     [&](const Row &row) { player = playerIn(row, 0); });
    return player;
}

std::optional<Player> playerWithUuid(Database &database, const QString &uuid)
{
    const QVariant id = database.value("SELECT id FROM players WHERE uuid = ?", {uuid});
    return id.isNull() ? std::nullopt : playerWithId(database, survivorOf(database, id.toLongLong()));
}

QString uuidOfPlayer(Database &database, PlayerId id)
{
    return database.value("SELECT uuid FROM players WHERE id = ?", {id}).toString();
}

std::vector<Player> playersInGames(Database &database)
{
    std::vector<Player> players;
    database.eachRow(
        "SELECT id, name, colour, short_name FROM players WHERE EXISTS (SELECT 1 FROM seats WHERE player_id = id)", {},
        [&](const Row &row) { players.push_back(playerIn(row, 0)); });
    return players;
}

Result<Player> requirePlayer(Database &database, const QString &name)
{
    if (const auto player = findPlayer(database, name))
        return *player;
    return fail(ErrorCode::UnknownPlayer, Tr::tr("Remi knows nobody called “%1”.").arg(name));
}

PlayerId survivorOf(Database &database, PlayerId id)
{
    return database
        .value(
            "WITH RECURSIVE chain AS (SELECT id, merged_into FROM players WHERE id = ? UNION SELECT p.id, p.merged_into "
            "FROM players p JOIN chain ON p.id = chain.merged_into) SELECT id FROM chain WHERE merged_into IS NULL",
            {id})
        .toLongLong();
}

std::vector<RosterEntry> loadRoster(Database &database)
{
    std::vector<RosterEntry> entries;
    database.eachRow("SELECT id, name, colour, short_name, (SELECT count(*) FROM seats WHERE player_id = players.id) "
                     "AS games, archived FROM players WHERE games > 0 ORDER BY games DESC, name_key",
                     {}, [&](const Row &row) { entries.push_back({playerIn(row, 0), row.number(4), row.flag(5)}); });
    return entries;
}

std::optional<GameId> sharedGame(Database &database, PlayerId one, PlayerId other)
{
    const QVariant game = database.value(
        "SELECT game_id FROM seats a JOIN seats b USING (game_id) WHERE a.player_id = ? AND b.player_id = ? LIMIT 1",
        {one, other});
    return game.isNull() ? std::nullopt : std::optional(game.toLongLong());
}

std::vector<PlayerId> playersWhoMet(Database &database, PlayerId id)
{
    std::vector<PlayerId> ids;
    database.eachRow("SELECT DISTINCT b.player_id FROM seats a JOIN seats b USING (game_id) WHERE a.player_id = ?",
                     {id}, [&](const Row &row) { ids.push_back(row.id(0)); });
    return ids;
}

Result<> freeNameFor(Database &database, PlayerId id, const QString &name)
{
    const auto other = findPlayer(database, name);
    if (!other || other->id == id)
        return {};
    if (isInUse(database, other->id))
        return fail(
            ErrorCode::RepeatedPlayer,
            Tr::tr("Another player is called %1 already. If they are one person, merge them.").arg(other->name));
    // Someone who is not in use is in no list, so they cannot keep the name from another.
    storeMerge(database, other->id, id);
    return {};
}

void storePlayer(Database &database, const Player &player)
{
    changePlayerRecord(database, player.id, [&] {
        database.exec("UPDATE players SET name = ?, name_key = ?, short_name = ?, colour = ? WHERE id = ?",
                      {player.name, nameKey(player.name), player.shortName, player.colour, player.id});
    });
}

void storeArchived(Database &database, PlayerId id, bool archived)
{
    changePlayerRecord(database, id,
                       [&] { database.exec("UPDATE players SET archived = ? WHERE id = ?", {archived, id}); });
}

std::vector<Player> playersWithAGame(Database &database)
{
    std::vector<Player> players;
    database.eachRow("SELECT id, name, colour, short_name FROM players p "
                     "WHERE EXISTS (SELECT 1 FROM seats WHERE player_id = p.id) ORDER BY id",
                     {}, [&](const Row &row) { players.push_back(playerIn(row, 0)); });
    return players;
}

} // namespace remi
