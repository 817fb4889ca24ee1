#include "model/tournament/mixing.h"

#include "model/money/chips.h"

#include <QRandomGenerator>

namespace remi {
namespace {

QRandomGenerator generatorFor(int seed, int round)
{
    const quint32 seeds[]{static_cast<quint32>(seed), static_cast<quint32>(round)};
    return QRandomGenerator(seeds);
}

/// Improves a seating by swaps. Each step takes a player who would meet someone again, and makes the best of a few
/// random swaps for them, even if that is a little worse, so that the search can leave a dead end.
class Mixer
{
public:
    explicit Mixer(const Game &game)
        : m_seats(game.seats.size()), m_met(m_seats * m_seats, 0), m_shortSittings(m_seats, 0),
          m_random(generatorFor(game.tournament->seed, -countOf(game.rounds)))
    {
        for (int number = 1; number <= countOf(game.rounds); number += game.settings.stageLength())
            remember(game.rounds[number - 1].tables);
    }

    std::vector<Seats> mix(Seats players, int tables)
    {
        constexpr int mostSteps = 6000;
        std::ranges::stable_sort(players, std::greater{}, [&](SeatId seat) { return m_shortSittings[seat]; });
        m_tables = cutIntoTables(players, tables);
        int cost = 0;
        for (const Seats &table : m_tables) {
            for (const SeatId seat : table)
                cost += meetings(seat, table);
        }
        std::vector<Seats> best = m_tables;
        int leastCost = cost /= 2;
        bool isAtBest = true;
        for (int step = 0; step < mostSteps && cost > 0 && tables > 1; ++step) {
            const Place from = nextCrowdedPlace();
            const auto [to, change] = bestSwapFor(from);
            if (change > 0 && (change > 1 || m_random.bounded(20) > 0))
                continue;
            // The best seating is copied only as the search is about to leave it.
            if (change > 0 && std::exchange(isAtBest, false))
                best = m_tables;
            std::swap(at(from), at(to));
            cost += change;
            isAtBest = cost <= leastCost;
            leastCost = std::min(leastCost, cost);
        }
        return isAtBest ? m_tables : best;
    }

private:
    struct Place {
        int table = 0;
        int chair = 0;
    };

    SeatId &at(Place place) { return m_tables[place.table][place.chair]; }

    void remember(const std::vector<Table> &tables)
    {
        const auto sizeOf = [](const Table &table) { return table.entries.size(); };
        const size_t largest = sizeOf(*std::ranges::max_element(tables, {}, sizeOf));
        for (const Table &table : tables) {
            for (const Entry &one : table.entries) {
                m_shortSittings[one.seat] += sizeOf(table) < largest ? 1 : 0;
                for (const Entry &other : table.entries)
                    m_met[one.seat * m_seats + other.seat] += one.seat == other.seat ? 0 : 1;
            }
        }
    }

    /// Counts how often the player has met those at the table.
    [[nodiscard]] int meetings(SeatId seat, const Seats &table) const
    {
        int count = 0;
        for (const SeatId other : table)
            count += m_met[seat * m_seats + other];
        return count;
    }

    /// Goes on round the room to the next player who would meet someone again. There must be one.
    Place nextCrowdedPlace()
    {
        do {
            if (++m_cursor.chair >= countOf(m_tables[m_cursor.table]))
                m_cursor = {(m_cursor.table + 1) % countOf(m_tables), 0};
        } while (meetings(at(m_cursor), m_tables[m_cursor.table]) == 0);
        return m_cursor;
    }

    /// Gives the place to swap with, and by how much that changes the number of meetings.
    std::pair<Place, int> bestSwapFor(Place from)
    {
        constexpr int swapsTried = 12;
        const SeatId one = at(from);
        const Seats &here = m_tables[from.table];
        std::pair best(from, std::numeric_limits<int>::max());
        for (int tried = 0; tried < swapsTried; ++tried) {
            const int table = m_random.bounded(countOf(m_tables));
            const Seats &there = m_tables[table];
            const Place to{table, m_random.bounded(countOf(there))};
            const SeatId other = at(to);
            if (table == from.table || (here.size() != there.size() && m_shortSittings[one] != m_shortSittings[other]))
                continue;
            const int change = meetings(one, there) + meetings(other, here) - meetings(one, here) -
                               meetings(other, there) - 2 * m_met[one * m_seats + other];
            if (change < best.second)
                best = {to, change};
        }
        return best;
    }

    size_t m_seats;
    /// This has a row for each seat, with how often they have sat with each other seat.
    std::vector<quint16> m_met;
    std::vector<int> m_shortSittings;
    QRandomGenerator m_random;
    std::vector<Seats> m_tables;
    Place m_cursor;
};

} // namespace

std::vector<Seats> mixedTables(const Game &game, Seats players, int tables)
{
    return Mixer(game).mix(shuffled(std::move(players), game.tournament->seed, countOf(game.rounds) + 1), tables);
}

std::vector<Seats> cutIntoTables(const Seats &players, int tables)
{
    std::vector<Seats> cut;
    for (auto next = players.begin(); countOf(cut) < tables; next += countOf(cut.back()))
        cut.emplace_back(next, next + shareOf(countOf(players), tables, countOf(cut)));
    return cut;
}

Seats shuffled(Seats players, int seed, int round)
{
    QRandomGenerator random = generatorFor(seed, round);
    for (int last = countOf(players) - 1; last > 0; --last)
        std::swap(players[last], players[random.bounded(last + 1)]);
    return players;
}

} // namespace remi
