#include "database/playerstore.h"

#include "model/names.h"

namespace remi {
namespace {

std::vector<Player> selectPlayers(Database &database, const QString &rest, const QVariantList &values = {})
{
    std::vector<Player> players;
    database.eachRow("SELECT id, name, colour FROM players " + rest, values,
                     [&](const Row &row) { players.push_back({row.id(0), row.text(1), row.number(2)}); });
    return players;
}

} // namespace

std::optional<Player> findPlayer(Database &database, const QString &name)
{
    const auto found = selectPlayers(database, "WHERE name_key = ?", {nameKey(name)});
    return found.empty() ? std::nullopt : std::optional(found.front());
}

Player findOrAddPlayer(Database &database, const QString &name)
{
    if (const auto known = findPlayer(database, name))
        return *known;
    const int colour = database.value("SELECT max(id) FROM players").toInt() % colourCount;
    const PlayerId id =
        database.insert("INSERT INTO players (name, name_key, colour) VALUES (?, ?, ?)", {name, nameKey(name), colour});
    return {id, name, colour};
}

std::vector<Player> playersByFrequency(Database &database)
{
    return selectPlayers(database, "ORDER BY (SELECT count(*) FROM seats WHERE player_id = players.id) DESC, name_key");
}

} // namespace remi
