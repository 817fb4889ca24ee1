#include "model/money/ledger.h"

#include "model/money/settle.h"

namespace remi {
namespace {

/// Sorts players into circles, by union and find.
class Circles
{
public:
    void tie(PlayerId one, PlayerId other)
    {
        const PlayerId head = headOf(one);
        m_toward[headOf(other)] = head;
    }

    /// Gives the same player for everyone in one circle.
    PlayerId headOf(PlayerId player)
    {
        m_toward.try_emplace(player, player);
        while (m_toward[player] != player)
            player = m_toward[player] = m_toward[m_toward[player]];
        return player;
    }

private:
    std::map<PlayerId, PlayerId> m_toward;
};

} // namespace

std::vector<Winnings> winningsIn(const Game &game, const GameState &state)
{
    std::vector<Winnings> winnings;
    if (game.inBin || !game.settings.chipValue || !game.settings.hasChips())
        return winnings;
    for (SeatId seat = 0; seat < countOf(game.seats); ++seat)
        winnings.push_back({game.seats[seat].player.id, game.seats.front().player.id,
                            state.standings[seat].chipsWon() * *game.settings.chipValue});
    return winnings;
}

std::vector<Winnings> winningsIn(const Debt &paid)
{
    return {{paid.from.id, paid.to.id, paid.money}, {paid.to.id, paid.from.id, -paid.money}};
}

Ledger ledgerOf(const std::vector<Winnings> &winnings, const std::map<PlayerId, Player> &players)
{
    Circles circles;
    std::map<PlayerId, Money> sums;
    for (const auto &[player, tiedTo, money] : winnings) {
        circles.tie(tiedTo, player);
        sums[player] += money;
    }
    Ledger ledger;
    std::map<PlayerId, std::vector<Balance>> byCircle;
    for (const auto &[id, money] : sums) {
        ledger.balances.push_back({players.at(id), money});
        byCircle[circles.headOf(id)].push_back(ledger.balances.back());
    }
    for (const auto &[head, circle] : byCircle) {
        std::vector<Account> accounts;
        for (const Balance &balance : circle)
            accounts.push_back({balance.player.name, balance.money});
        for (const auto &[from, to, money] : settleAccounts(accounts))
            ledger.debts.push_back({circle[from].player, circle[to].player, money});
    }
    std::ranges::sort(ledger.balances, {}, [](const Balance &one) { return std::pair(-one.money, one.player.name); });
    std::ranges::sort(ledger.debts, {},
                      [](const Debt &debt) { return std::tuple(-debt.money, debt.from.name, debt.to.name); });
    return ledger;
}

} // namespace remi
