#include "app/service/settling.h"

#include "app/service/games.h"
#include "app/service/ledger.h"
#include "model/base/words.h"

namespace remi {

Result<Settlement> settleGames(Store &store, std::vector<GameId> ids)
{
    std::ranges::sort(ids);
    ids.erase(std::ranges::unique(ids).begin(), ids.end());

    std::vector<Account> accounts;
    QHash<PlayerId, int> accountOf;
    bool isInLedger = false;
    for (const GameId id : ids) {
        const auto view = viewGame(store, id);
        REMI_TRY(view);
        REMI_TRY(checkNotInBin(view->game));
        isInLedger |= view->game.settings.chipValue && view->game.settings.hasChips();
        for (const SeatId seat : seatOrder(view->game)) {
            const Player &player = view->game.seats[seat].player;
            if (!accountOf.contains(player.id)) {
                accountOf[player.id] = countOf(accounts);
                accounts.push_back({player.name});
            }
            accounts[accountOf[player.id]].chips += view->state.standings[seat].chipsWon();
        }
    }
    Settlement settlement{accounts, settleAccounts(accounts)};
    const auto paid = isInLedger ? listPayments(store) : std::vector<PaidDebt>();
    REMI_TRY(paid);
    const auto isTheirs = [&](const PaidDebt &one) {
        return accountOf.contains(one.debt.from.id) || accountOf.contains(one.debt.to.id);
    };
    if (const auto count = std::ranges::count_if(*paid, isTheirs); count > 0)
        settlement.warnings << Tr::tr("This list leaves out %n payment(s) that these players have made or been paid.",
                                      nullptr, static_cast<int>(count));
    return settlement;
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
