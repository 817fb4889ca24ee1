#include "app/service/players.h"

#include "app/service/gamelists.h"
#include "database/ledgerstore.h"
#include "database/mergestore.h"
#include "model/players/labels.h"
#include "model/players/names.h"

namespace remi {

Result<std::vector<RosterEntry>> roster(Store &store)
{
    return store.db().read([&]() -> Result<std::vector<RosterEntry>> { return loadRoster(store.db()); });
}

Result<Player> playerNamed(Store &store, const QString &name)
{
    return store.db().read([&] { return requirePlayer(store.db(), name); });
}

Result<std::vector<Player>> knownPlayers(Store &store)
{
    return store.db().read([&]() -> Result<std::vector<Player>> {
        std::vector<Player> players;
        for (const RosterEntry &entry : loadRoster(store.db())) {
            if (!entry.archived)
                players.push_back(entry.player);
        }
        return players;
    });
}

Result<QHash<QString, QString>> shortNamesInBook(Store &store)
{
    return store.db().read([&]() -> Result<QHash<QString, QString>> {
        const std::vector<Player> players = playersWithAGame(store.db());
        const QStringList labels = shortNames(players);
        QHash<QString, QString> byName;
        for (int index = 0; index < labels.size(); ++index)
            byName[players[index].name] = labels[index];
        return byName;
    });
}

Result<QStringList> playerNames(Store &store, std::optional<PlayerId> mergesWith)
{
    return store.db().read([&]() -> Result<QStringList> {
        const std::vector<PlayerId> met = mergesWith ? playersWhoMet(store.db(), *mergesWith) : std::vector<PlayerId>();
        QStringList names;
        for (const RosterEntry &entry : loadRoster(store.db())) {
            if (!contains(met, entry.player.id))
                names << entry.player.name;
        }
        std::ranges::sort(names, comesBefore);
        return names;
    });
}

Result<Player> renamePlayer(Store &store, const QString &name, const QString &newName)
{
    return store.db().write([&]() -> Result<Player> {
        auto player = requirePlayer(store.db(), name);
        REMI_TRY(player);
        const auto cleaned = cleanName(newName);
        REMI_TRY(cleaned);
        REMI_TRY(freeNameFor(store.db(), player->id, *cleaned));
        player->name = *cleaned;
        storePlayer(store.db(), *player);
        return player;
    });
}

Result<Player> mergePlayers(Store &store, const QString &from, const QString &into)
{
    return store.db().write([&]() -> Result<Player> {
        const auto gone = requirePlayer(store.db(), from);
        REMI_TRY(gone);
        auto kept = requirePlayer(store.db(), into);
        REMI_TRY(kept);
        if (gone->id == kept->id)
            return fail(ErrorCode::RepeatedPlayer, Tr::tr("%1 is named twice.").arg(kept->name));
        if (const auto game = sharedGame(store.db(), gone->id, kept->id))
            return fail(ErrorCode::SharedGame, Tr::tr("%1 and %2 both played in game %3, so they cannot be merged.")
                                                   .arg(gone->name, kept->name, QString::number(*game)));
        storeMerge(store.db(), gone->id, kept->id);
        return kept;
    });
}

Result<Player> unmergePlayer(Store &store, const QString &name)
{
    Database &database = store.db();
    return database.write([&]() -> Result<Player> {
        const std::vector<Player> merged = mergedPlayers(database);
        const Player *player = findBy(merged, nameKey(name), [](const Player &one) { return nameKey(one.name); });
        if (!player)
            return fail(ErrorCode::UnknownPlayer,
                        Tr::tr("There is no merge of “%1” that can be taken back.").arg(name));
        if (const auto other = findPlayer(database, name); other && isInUse(database, other->id))
            return fail(ErrorCode::RepeatedPlayer,
                        Tr::tr("Another player is called %1 now. Rename them first.").arg(other->name));
        REMI_TRY(freeNameFor(database, player->id, name));
        for (const GameId id : storeUnmerge(database, *player))
            REMI_TRY(loadView(database, id).and_then([&](const GameView &view) {
                return cacheWinnings(database, view.game, view.state);
            }));
        return *player;
    });
}

Result<QStringList> playersMergedInto(Store &store, PlayerId id)
{
    return store.db().read(
        [&]() -> Result<QStringList> { return mapped<QStringList>(mergedPlayers(store.db(), id), &Player::name); });
}

Result<Player> archivePlayer(Store &store, const QString &name, bool archived)
{
    return store.db().write([&] {
        auto player = requirePlayer(store.db(), name);
        if (player)
            storeArchived(store.db(), player->id, archived);
        return player;
    });
}

Task<Statistics> gatherStatistics(Store &store, const GameFilter &filter, Progress &progress)
{
    Statistics statistics;
    const std::function<void(const GameView &)> add = [&](const GameView &view) {
        addToStatistics(statistics, view.game, view.state);
    };
    co_await eachGame(store, filter, progress, add);
    co_return statistics;
}

} // namespace remi
