#include "app/service/players.h"

#include "model/players/names.h"

namespace remi {

Result<std::vector<RosterEntry>> roster(Store &store)
{
    return store.db().read([&]() -> Result<std::vector<RosterEntry>> { return loadRoster(store.db()); });
}

Result<Player> renamePlayer(Store &store, const QString &name, const QString &newName)
{
    return store.db().write([&]() -> Result<Player> {
        auto player = requirePlayer(store.db(), name);
        REMI_TRY(player);
        const auto cleaned = cleanName(newName);
        REMI_TRY(cleaned);
        if (const auto other = findPlayer(store.db(), *cleaned); other && other->id != player->id) {
            if (hasGames(store.db(), other->id))
                return fail(ErrorCode::RepeatedPlayer,
                            Tr::tr("There is a %1 already. If they are one person, merge them.").arg(other->name));
            // Someone with no game is in no list, so they cannot keep the name from another.
            storeMerge(store.db(), other->id, player->id);
        }
        player->name = *cleaned;
        storeName(store.db(), *player);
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
