#include "model/money/settle.h"

#include <bit>
#include <map>
#include <numeric>

namespace remi {
namespace {

/// A set of people, with a bit for each.
using Subset = unsigned;
using Payments = std::vector<Payment>;

/// Lets the first payer pay the first who is owed, as much as they can, and so on down both lists. No other way of
/// settling these people is preferred to this one.
Payments payInOrder(const std::vector<int> &people, std::vector<Chips> left)
{
    Payments payments;
    auto payee = people.begin();
    for (const int payer : people) {
        while (left[payer] < 0) {
            payee = std::find_if(payee, people.end(), [&](int person) { return left[person] > 0; });
            const Chips chips = std::min(-left[payer], left[*payee]);
            payments.push_back({payer, *payee, chips});
            left[payer] += chips;
            left[*payee] -= chips;
        }
    }
    return payments;
}

/// This orders payments by their pair of people, and those of one pair with the largest first.
auto rankOf(const Payment &payment)
{
    return std::tuple(payment.from, payment.to, -payment.chips);
}

/// Finds the fewest payments, and among equally few the list that moves most between the first pair of people at which
/// two lists differ. Adding one payment to two lists never changes which is preferred. So what is left of the best list
/// once a payment is made is the best list for what is still owed, and nobody's payment changes.
class ShortestList
{
public:
    ShortestList(const std::vector<int> &people, const std::vector<Chips> &balances)
        : m_people(people), m_balances(balances), m_groups(size_t{1} << people.size(), 0), m_smallest(people.size())
    {
        std::vector<Chips> sum(m_groups.size(), 0);
        for (Subset subset = 1; subset < m_groups.size(); ++subset) {
            sum[subset] = sum[subset & (subset - 1)] + balances[people[std::countr_zero(subset)]];
            for (Subset rest = subset; rest != 0; rest &= rest - 1)
                m_groups[subset] = std::max(m_groups[subset], m_groups[subset ^ (1U << std::countr_zero(rest))]);
            if (sum[subset] == 0 && ++m_groups[subset] == 1)
                m_smallest[std::countr_zero(subset)].push_back(subset);
        }
    }

    Payments find() { return bestFor(static_cast<Subset>(m_groups.size()) - 1); }

private:
    const Payments &bestFor(Subset subset)
    {
        if (const auto known = m_best.find(subset); known != m_best.end())
            return known->second;
        if (m_groups[subset] <= 1)
            return m_best[subset] = payInOrder(peopleIn(subset), m_balances);
        Payments best;
        Payments tried;
        for (const Subset group : m_smallest[std::countr_zero(subset)]) {
            if ((group & subset) != group || m_groups[subset ^ group] != m_groups[subset] - 1)
                continue;
            tried.clear();
            std::ranges::merge(bestFor(group), bestFor(subset ^ group), std::back_inserter(tried), {}, rankOf, rankOf);
            if (best.empty() || std::ranges::lexicographical_compare(tried, best, {}, rankOf, rankOf))
                best = tried;
        }
        return m_best[subset] = best;
    }

    [[nodiscard]] std::vector<int> peopleIn(Subset subset) const
    {
        std::vector<int> people;
        for (Subset rest = subset; rest != 0; rest &= rest - 1)
            people.push_back(m_people[std::countr_zero(rest)]);
        return people;
    }

    const std::vector<int> &m_people;
    const std::vector<Chips> &m_balances;
    /// The most groups within each subset that add up to zero. A group of n needs n − 1 payments, so the most groups
    /// give the fewest payments.
    std::vector<int> m_groups;
    /// The groups that add up to zero and hold no smaller one, by their first person.
    std::vector<std::vector<Subset>> m_smallest;
    std::map<Subset, Payments> m_best;
};

std::vector<int> peopleWithABalance(const std::vector<Chips> &balances)
{
    std::vector<int> people;
    for (int person = 0; person < countOf(balances); ++person) {
        if (balances[person] != 0)
            people.push_back(person);
    }
    return people;
}

/// The list for many people need not be the shortest. Once so many of its payments are made that few people are left,
/// it must not give way to a shorter one. This gives the rest of that list, if the latest payments were all on it.
std::optional<Payments> restOfLongList(std::vector<Chips> balances, const Payments &latest)
{
    for (int count = 1; count <= countOf(latest); ++count) {
        balances[latest[count - 1].from] -= latest[count - 1].chips;
        balances[latest[count - 1].to] += latest[count - 1].chips;
        if (const std::vector<int> people = peopleWithABalance(balances); countOf(people) > exactSettleLimit) {
            Payments listed = payInOrder(people, balances);
            const auto wasListed = [&](const Payment &paid) { return std::erase(listed, paid) == 1; };
            return std::all_of(latest.begin(), latest.begin() + count, wasListed) ? std::optional(listed)
                                                                                  : std::nullopt;
        }
    }
    return std::nullopt;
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

std::vector<Payment> settle(const std::vector<Chips> &balances, const std::vector<Payment> &latest)
{
    const std::vector<int> people = peopleWithABalance(balances);
    if (countOf(people) > exactSettleLimit)
        return payInOrder(people, balances);
    const auto rest = restOfLongList(balances, latest);
    return rest ? *rest : ShortestList(people, balances).find();
}

std::vector<Payment> settleAccounts(const std::vector<Account> &accounts, const std::vector<Payment> &latest)
{
    std::vector<int> byName(accounts.size());
    std::iota(byName.begin(), byName.end(), 0);
    std::ranges::sort(byName, {}, [&](int index) -> const QString & { return accounts[index].name; });
    std::vector<Chips> balances;
    std::vector<int> placeOf(accounts.size());
    for (const int index : byName) {
        placeOf[index] = countOf(balances);
        balances.push_back(accounts[index].chips);
    }
    return inPayersOrder(relabelled(settle(balances, relabelled(latest, placeOf)), byName));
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
