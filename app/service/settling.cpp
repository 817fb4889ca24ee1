#include "app/service/settling.h"

#include "app/service/games.h"

namespace remi {

Result<Settlement> settleGames(Store &store, std::vector<GameId> ids)
{
    std::ranges::sort(ids);
    ids.erase(std::ranges::unique(ids).begin(), ids.end());

    std::vector<Account> accounts;
    QHash<PlayerId, int> accountOf;
    for (const GameId id : ids) {
        const auto view = viewGame(store, id);
        REMI_TRY(view);
        REMI_TRY(checkNotInBin(view->game));
        for (const SeatId seat : seatOrder(view->game)) {
            const Player &player = view->game.seats[seat].player;
            if (!accountOf.contains(player.id)) {
                accountOf[player.id] = countOf(accounts);
                accounts.push_back({player.name});
            }
            accounts[accountOf[player.id]].chips += view->state.standings[seat].chipsWon();
        }
    }
    return Settlement{accounts, settleAccounts(accounts)};
}

Result<std::vector<GameId>> gamesOfEvening(Store &store, GameId id)
{
    return store.db().read([&]() -> Result<std::vector<GameId>> {
        std::vector<GameId> ids = earlierThatEvening(store.db(), id);
        ids.push_back(id);
        return ids;
    });
}

} // namespace remi
