#include "model/settle.h"

#include <bit>
#include <map>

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
    std::ranges::sort(payments, {}, [](const Payment &payment) { return std::pair(payment.from, payment.to); });
    return payments;
}

std::vector<Payment> settleSeats(const Game &game, const std::vector<Chips> &balances)
{
    Seats parties = seatOrder(game);
    std::vector<Chips> ordered;
    Chips bankBalance = 0;
    for (const SeatId seat : parties) {
        ordered.push_back(balances[seat]);
        bankBalance -= balances[seat];
    }
    parties.push_back(bank);
    ordered.push_back(bankBalance);

    std::vector<Payment> payments = settle(ordered);
    for (Payment &payment : payments)
        payment = {parties[payment.from], parties[payment.to], payment.chips};
    return payments;
}

std::vector<Payment> settleGame(const Game &game, const GameState &state)
{
    std::vector<Chips> balances;
    for (const Standing &player : state.standings)
        balances.push_back(player.chipsWon());
    return settleSeats(game, balances);
}

} // namespace remi
