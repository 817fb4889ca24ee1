#include "model/money/settle.h"

#include <bit>
#include <map>
#include <numeric>

namespace remi {
namespace {

using Group = std::vector<int>;

/// A group of n that adds up to zero needs n − 1 payments, so the most groups give the fewest payments.
std::vector<Group> mostZeroSumGroups(const Group &people, const std::vector<Chips> &balances)
{
    const unsigned everyone = (1U << people.size()) - 1;
    std::vector<Chips> sum(everyone + 1, 0);
    std::vector<int> groupsIn(everyone + 1, 0);
    const auto bestToRemove = [&](unsigned subset) {
        int best = std::countr_zero(subset);
        for (unsigned rest = subset; rest != 0; rest &= rest - 1) {
            const int bit = std::countr_zero(rest);
            if (groupsIn[subset ^ (1U << bit)] > groupsIn[subset ^ (1U << best)])
                best = bit;
        }
        return best;
    };
    for (unsigned subset = 1; subset <= everyone; ++subset) {
        sum[subset] = sum[subset & (subset - 1)] + balances[people[std::countr_zero(subset)]];
        groupsIn[subset] = groupsIn[subset ^ (1U << bestToRemove(subset))] + (sum[subset] == 0 ? 1 : 0);
    }

    std::vector<Group> groups;
    for (unsigned subset = everyone; subset != 0;) {
        if (sum[subset] == 0 || groups.empty())
            groups.emplace_back();
        const int bit = bestToRemove(subset);
        groups.back().push_back(people[bit]);
        subset ^= 1U << bit;
    }
    return groups;
}

std::vector<Group> zeroSumGroups(const std::vector<Chips> &balances)
{
    // Two opposite balances are always best settled with each other, and it shrinks the search.
    std::vector<Group> groups;
    std::multimap<Chips, int> unpaired;
    for (int person = 0; person < countOf(balances); ++person) {
        if (balances[person] == 0)
            continue;
        if (const auto [opposite, end] = unpaired.equal_range(-balances[person]); opposite != end) {
            groups.push_back({opposite->second, person});
            unpaired.erase(opposite);
        } else {
            unpaired.emplace(balances[person], person);
        }
    }

    Group rest;
    for (const auto &[balance, person] : unpaired)
        rest.push_back(person);
    const auto more =
        countOf(rest) <= exactSettleLimit ? mostZeroSumGroups(rest, balances) : std::vector<Group>(1, rest);
    groups.insert(groups.end(), more.begin(), more.end());
    return groups;
}

std::vector<Payment> inPayersOrder(std::vector<Payment> payments)
{
    std::ranges::sort(payments, {}, [](const Payment &payment) { return std::pair(payment.from, payment.to); });
    return payments;
}

std::vector<Payment> relabelled(std::vector<Payment> payments, const std::vector<int> &labels)
{
    for (Payment &payment : payments)
        payment = {labels[payment.from], labels[payment.to], payment.chips};
    return payments;
}

} // namespace

std::vector<Payment> settle(const std::vector<Chips> &balances)
{
    std::vector<Chips> left = balances;
    std::vector<Payment> payments;
    for (Group &group : zeroSumGroups(balances)) {
        // The largest debt pays the largest claim, working inward from both ends.
        std::ranges::sort(group, {}, [&](int person) { return std::pair(balances[person], person); });
        for (int low = 0, high = countOf(group) - 1; low < high;) {
            const int payer = group[low];
            const int payee = group[high];
            const Chips chips = std::min(-left[payer], left[payee]);
            payments.push_back({payer, payee, chips});
            left[payer] += chips;
            left[payee] -= chips;
            low += left[payer] == 0 ? 1 : 0;
            high -= left[payee] == 0 ? 1 : 0;
        }
    }
    return inPayersOrder(payments);
}

std::vector<Payment> settleAccounts(const std::vector<Account> &accounts)
{
    std::vector<int> byName(accounts.size());
    std::iota(byName.begin(), byName.end(), 0);
    std::ranges::sort(byName, {}, [&](int index) -> const QString & { return accounts[index].name; });
    std::vector<Chips> balances;
    for (const int index : byName)
        balances.push_back(accounts[index].chips);
    return inPayersOrder(relabelled(settle(balances), byName));
}

std::vector<Payment> settleSeats(const Game &game, const std::vector<Chips> &balances)
{
    Seats parties = seatOrder(game);
    std::vector<Account> accounts;
    for (const SeatId seat : parties)
        accounts.push_back({game.nameOf(seat), balances[seat]});
    parties.push_back(bank);
    accounts.push_back({{}, -std::accumulate(balances.begin(), balances.end(), Chips{0})});
    return relabelled(settleAccounts(accounts), parties);
}

std::vector<Payment> settleGame(const Game &game, const GameState &state)
{
    std::vector<Chips> balances;
    for (const Standing &player : state.standings)
        balances.push_back(player.chipsWon());
    return settleSeats(game, balances);
}

} // namespace remi
