#include "model/money/ledger.h"

#include "model/base/words.h"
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

bool makesDebts(const Game &game)
{
    return !game.inBin && game.settings.inMoney && game.settings.chipValue && game.settings.hasChips();
}

/// Gives the payments that were made within the circle, by the index of each player in it.
std::vector<Payment> paymentsWithin(const std::vector<Balance> &circle, const std::vector<Debt> &paid)
{
    const auto ids = mapped<std::vector<PlayerId>>(circle, [](const Balance &one) { return one.player.id; });
    std::vector<Payment> payments;
    for (const Debt &debt : paid) {
        if (contains(ids, debt.from.id))
            payments.push_back({indexOf(ids, debt.from.id), indexOf(ids, debt.to.id), debt.money});
    }
    return payments;
}

} // namespace

std::vector<Winnings> winningsIn(const Game &game, const GameState &state)
{
    std::vector<Winnings> winnings;
    if (!makesDebts(game))
        return winnings;
    for (SeatId seat = 0; seat < countOf(game.seats); ++seat)
        winnings.push_back({game.seats[seat].player.id, game.seats.front().player.id,
                            state.standings[seat].chipsWon() * *game.settings.chipValue});
    return winnings;
}

bool isKeptOutOfMoney(const Game &game)
{
    return !game.settings.inMoney && game.settings.chipValue && game.settings.hasChips();
}

QString outOfMoneyText()
{
    return Tr::tr("This game came alone, without what has been paid for it, so it makes no debt here.");
}

QString owesText(const QString &payer, const QString &payee)
{
    return Tr::tr("%1 owes %2").arg(payer, payee);
}

QString paidText(const Debt &paid)
{
    const QString text = paid.letOff ? Tr::tr("%2 let %1 off %3", "debtor, creditor, amount")
                                     : Tr::tr("%1 paid %2 %3", "payer, payee, amount");
    return text.arg(paid.from.name, paid.to.name, currencyText(paid.money));
}

std::vector<Winnings> winningsIn(const Debt &paid)
{
    return {{paid.from.id, paid.to.id, paid.money, true}, {paid.to.id, paid.from.id, -paid.money, true}};
}

double ledgerSizeOf(const Game &game, const GameState &state)
{
    double chips = 0;
    for (const Standing &player : state.standings)
        chips += std::abs(static_cast<double>(player.chipsWon()));
    return makesDebts(game) ? chips * *game.settings.chipValue : 0;
}

QStringList overpaymentWarnings(const Ledger &before, const Ledger &after)
{
    constexpr int debtsNamed = 3;
    const auto idOf = [](const Balance &one) { return one.player.id; };
    // The sign is 1 for someone who is owed, and -1 for someone who owes.
    const auto hasOvershot = [&](const Player &player, int sign) {
        const Balance &now = *findBy(after.balances, player.id, idOf);
        const Balance *was = findBy(before.balances, player.id, idOf);
        return sign * now.paid > 0 && sign * now.money > std::max(Money{0}, was ? sign * was->money : 0);
    };
    QStringList warnings;
    for (const Debt &debt : after.debts) {
        if (warnings.size() < debtsNamed && (hasOvershot(debt.to, 1) || hasOvershot(debt.from, -1)))
            warnings << Tr::tr("After what has been paid, %1 now owes %2 %3.")
                            .arg(debt.from.name, debt.to.name, currencyText(debt.money));
    }
    return warnings;
}

Ledger ledgerOf(const std::vector<Winnings> &winnings, const std::map<PlayerId, Player> &players,
                const std::vector<Debt> &latest)
{
    Circles circles;
    std::map<PlayerId, Balance> sums;
    for (const auto &[player, tiedTo, money, isPayment] : winnings) {
        circles.tie(tiedTo, player);
        sums[player].money += money;
        sums[player].paid += isPayment ? money : 0;
    }
    Ledger ledger;
    std::map<PlayerId, std::vector<Balance>> byCircle;
    for (const auto &[id, sum] : sums) {
        ledger.balances.push_back({players.at(id), sum.money, sum.paid});
        byCircle[circles.headOf(id)].push_back(ledger.balances.back());
    }
    for (const auto &[head, circle] : byCircle) {
        std::vector<Account> accounts;
        for (const Balance &balance : circle)
            accounts.push_back({balance.player.name, balance.money});
        for (const auto &[from, to, money] : settleAccounts(accounts, paymentsWithin(circle, latest)))
            ledger.debts.push_back({circle[from].player, circle[to].player, money});
    }
    std::ranges::sort(ledger.balances, {}, [](const Balance &one) { return std::pair(-one.money, one.player.name); });
    std::ranges::sort(ledger.debts, {},
                      [](const Debt &debt) { return std::tuple(-debt.money, debt.from.name, debt.to.name); });
    return ledger;
}

} // namespace remi
