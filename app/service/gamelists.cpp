#include "app/service/gamelists.h"

namespace remi {

Task<> eachGame(Store &store, const GameFilter &filter, Progress &progress,
                const std::function<void(const GameView &)> &visit)
{
    const std::vector<GameId> ids =
        orThrow(store.db().read([&]() -> Result<std::vector<GameId>> { return findGames(store.db(), filter); }));
    // Each game gets a transaction of its own, since an open reader holds up every writer.
    for (int done = 0; done < countOf(ids); ++done) {
        co_await progress.reach(done, countOf(ids));
        visit(orThrow(viewGame(store, ids.rbegin()[done])));
    }
}

Result<std::vector<GameView>> listGames(Store &store, const GameFilter &filter)
{
    std::vector<GameView> views;
    Progress progress;
    REMI_TRY(eachGame(store, filter, progress, [&](const GameView &view) { views.push_back(view); }).result());
    std::ranges::reverse(views);
    return views;
}

Result<QStringList> rulesPlayedLately(Store &store)
{
    constexpr int gamesSearched = 30;
    return store.db().read([&]() -> Result<QStringList> { return recentRules(store.db(), gamesSearched); });
}

Result<std::optional<QHash<PlayerId, int>>> winsThatEvening(Store &store, GameId id)
{
    return store.db().read([&]() -> Result<std::optional<QHash<PlayerId, int>>> {
        const std::vector<GameId> earlier = earlierThatEvening(store.db(), id);
        QHash<PlayerId, int> wins;
        for (const GameId other : earlier) {
            const auto view = loadView(store.db(), other);
            REMI_TRY(view);
            for (const SeatId seat : view->state.winners())
                ++wins[view->game.seats[seat].player.id];
        }
        return earlier.empty() ? std::nullopt : std::optional(wins);
    });
}

Result<Evening> eveningOf(Store &store, const Game &game)
{
    constexpr int mostGames = 12;
    return store.db().read([&]() -> Result<Evening> {
        const QDate day = game.rematchOf ? eveningDayOf(store.db(), game.id, game.date) : game.date;
        return Evening{day, finishedOnEvening(store.db(), day, mostGames)};
    });
}

} // namespace remi
