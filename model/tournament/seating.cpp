#include "model/tournament/seating.h"

#include "model/base/words.h"
#include "model/game/evaluate.h"

#include "model/tournament/mixing.h"
#include <ranges>
#include <span>

namespace remi {
namespace {

struct Seating {
    int number = 1;
    Seats seats;
};

std::vector<Table> drawTables(const Game &game, const Seats &entrants, int round)
{
    const Seats players = shuffled(entrants, game.tournament->seed, round);
    std::vector<Table> tables;
    for (int index = 0; index < countOf(players); ++index) {
        if (index < tablesFor(countOf(players), game.settings.club.tableSize))
            tables.push_back({.number = index + 1, .dealer = players[index]});
        tables[index % tables.size()].entries.push_back({.seat = players[index]});
    }
    return tables;
}

/// Takes players from tables that must go or shrink, and gives them to those that must grow.
class Balancer
{
public:
    Balancer(const Game &game, const Seats &players)
        : m_players(countOf(players)), m_tablesNeeded(tablesFor(m_players, game.settings.club.tableSize)),
          m_moves(game.seats.size(), 0)
    {
        for (int number = 2; number <= countOf(game.rounds); ++number) {
            for (const Move &move : movesInto(game, number))
                m_moves[move.seat] += move.from ? 1 : 0;
        }
        std::vector<bool> unseated(game.seats.size(), false);
        for (const SeatId seat : players)
            unseated[seat] = true;
        for (const Table &table : game.rounds.back().tables) {
            m_tables.push_back({table.number});
            for (const SeatId seat : seatsOf(table)) {
                if (unseated[seat])
                    m_tables.back().seats.push_back(seat);
                unseated[seat] = false;
            }
        }
        std::ranges::copy_if(players, std::back_inserter(m_standing), [&](SeatId seat) { return unseated[seat]; });
    }

    std::vector<Seating> balance()
    {
        breakOrOpenTables();
        // The largest tables keep the extra players. Between tables of one size, the one whose next player to move has
        // moved most keeps them.
        std::ranges::stable_sort(m_tables, std::greater{}, [&](const Seating &table) {
            return std::pair(table.seats.size(), table.seats.empty() ? 0 : m_moves[leastMoved(table)]);
        });
        for (int index = 0; index < countOf(m_tables); ++index) {
            while (countOf(m_tables[index].seats) > sizeOf(index)) {
                m_standing.push_back(leastMoved(m_tables[index]));
                std::erase(m_tables[index].seats, m_standing.back());
            }
        }
        auto arrival = m_standing.begin();
        for (int index = 0; index < countOf(m_tables); ++index) {
            while (countOf(m_tables[index].seats) < sizeOf(index))
                m_tables[index].seats.push_back(*arrival++);
        }
        std::ranges::sort(m_tables, {}, &Seating::number);
        return m_tables;
    }

private:
    int sizeOf(int index) const { return static_cast<int>(shareOf(m_players, countOf(m_tables), index)); }

    SeatId leastMoved(const Seating &table) const
    {
        return std::ranges::min(table.seats | std::views::reverse, {}, [&](SeatId seat) { return m_moves[seat]; });
    }

    void breakOrOpenTables()
    {
        const auto costOfBreaking = [&](const Seating &table) {
            int moves = 0;
            for (const SeatId seat : table.seats)
                moves += m_moves[seat];
            return std::tuple(table.seats.size(), moves, -table.number);
        };
        while (countOf(m_tables) > m_tablesNeeded) {
            const auto broken = std::ranges::min_element(m_tables, {}, costOfBreaking);
            m_standing.insert(m_standing.end(), broken->seats.begin(), broken->seats.end());
            m_tables.erase(broken);
        }
        for (int number = 1; countOf(m_tables) < m_tablesNeeded; ++number) {
            if (!findBy(m_tables, number, &Seating::number))
                m_tables.push_back({number});
        }
    }

    int m_players;
    int m_tablesNeeded;
    /// This counts how often each player has moved, and is indexed by seat.
    std::vector<int> m_moves;
    std::vector<Seating> m_tables;
    /// These players are waiting for a seat.
    Seats m_standing;
};

Table tableFor(const Seating &seating, const Table *before)
{
    Table table{.number = seating.number, .dealer = seating.seats.front()};
    Seats order = before ? seatsOf(*before) : Seats();
    for (const SeatId seat : seating.seats) {
        table.entries.push_back({.seat = seat});
        if (!contains(order, seat))
            order.push_back(seat);
    }
    if (before)
        table.dealer = nextSeat(order, before->dealer, seating.seats);
    return table;
}

template <typename Tables, typename PlayersAt>
std::vector<Move> movesAmong(const Game &game, const Tables &before, const Tables &after, PlayersAt playersAt)
{
    std::vector<std::optional<int>> tableBefore(game.seats.size());
    for (const auto &table : before) {
        for (const SeatId seat : playersAt(table))
            tableBefore[seat] = table.number;
    }
    std::vector<Move> moves;
    for (const auto &table : after) {
        for (const SeatId seat : playersAt(table)) {
            if (tableBefore[seat] != table.number)
                moves.push_back({seat, tableBefore[seat], table.number});
        }
    }
    return moves;
}

/// Takes from `players` the one who has had the fewest byes before this sitting, and among those the last.
SeatId takeBye(const GameState &state, Seats &players, int sitting)
{
    std::vector<int> byes(state.standings.size(), 0);
    for (const StageResult &stage : state.stages | std::views::take(sitting - 1)) {
        for (const SeatId seat : stage.byes)
            ++byes[seat];
    }
    // A latecomer has come to play, so they wait longest for theirs.
    const SeatId seat = std::ranges::min(players | std::views::reverse, {}, [&](SeatId one) {
        return std::pair(byes[one], !state.standings[one].hasPlayed);
    });
    std::erase(players, seat);
    return seat;
}

/// Seats the sitting that follows the game's last round. By the standings, each table's players come in their order of
/// entry, so that two such seatings can be compared.
std::vector<Seats> tablesOfSitting(const Game &game, const GameState &state, Seats players)
{
    const ClubSettings &club = game.settings.club;
    const int sitting = lastStage(game) + 1;
    if (club.seatsByStandings)
        std::ranges::stable_sort(players, {}, [&](SeatId seat) { return state.standings[seat].place; });
    std::optional<SeatId> bye;
    if (countOf(players) < 2 * tablesFor(countOf(players), club.tableSize)) {
        if (!club.seatsByStandings)
            players = shuffled(std::move(players), game.tournament->seed, sitting);
        bye = takeBye(state, players, sitting);
    }
    const int count = tablesFor(countOf(players), club.tableSize);
    std::vector<Seats> tables =
        club.seatsByStandings ? cutIntoTables(players, count) : mixedTables(game, players, count);
    for (Seats &table : club.seatsByStandings ? std::span(tables) : std::span<Seats>())
        std::ranges::sort(table);
    if (bye)
        tables.push_back({*bye});
    return tables;
}

/// Appends the rounds of the next stage, with these players seated in them.
void seatNextStage(Game &game, const GameState &state, const Seats &players)
{
    const Settings &settings = game.settings;
    Round round;
    if (game.mode() == Mode::KnockOut || game.rounds.empty()) {
        round = seatNextRound(game, players);
    } else {
        for (const Seats &seats : tablesOfSitting(game, state, players))
            round.tables.push_back(tableFor({countOf(round.tables) + 1, seats}, nullptr));
    }
    for (int count = 0; count < settings.stageLength(); ++count) {
        round.pcr = ladderRate(settings, countOf(game.rounds) + 1);
        game.rounds.push_back(round);
    }
}

} // namespace

Result<> checkTableSize(const RuleSet &rules, const Settings &settings, int players)
{
    const int tableSize = settings.club.tableSize;
    if (tableSize < rules.minPlayers || tableSize > rules.maxPlayers)
        return fail(ErrorCode::PlayerCount, Tr::tr("%1 takes %2 to %3 players, so it has no tables of %4.")
                                                .arg(displayName(rules), numberText(rules.minPlayers),
                                                     numberText(rules.maxPlayers), numberText(tableSize)));
    const int smallest = players / tablesFor(players, tableSize);
    const bool isABye = smallest == 1 && settings.hasSittings();
    if (smallest < rules.minPlayers && !isABye)
        return fail(ErrorCode::PlayerCount,
                    Tr::tr("With %1 players at tables of %2 at most, one table would have only %3.")
                        .arg(numberText(players), numberText(tableSize), numberText(smallest)));
    return {};
}

bool hasBegunToReport(const Game &game, std::optional<int> tableIndex)
{
    return std::any_of(game.rounds.begin() + lastStageStart(game) - 1, game.rounds.end(), [&](const Round &round) {
        return tableIndex ? round.tables.at(*tableIndex).reported : std::ranges::any_of(round.tables, &Table::reported);
    });
}

Round seatNextRound(const Game &game, const Seats &players)
{
    const int number = countOf(game.rounds) + 1;
    Round round{.pcr = ladderRate(game.settings, number)};
    if (number == 1 || (countOf(players) <= game.settings.club.tableSize && game.rounds.back().tables.size() > 1)) {
        round.tables = drawTables(game, players, number);
        return round;
    }
    for (const Seating &seating : Balancer(game, players).balance())
        round.tables.push_back(tableFor(seating, findBy(game.rounds.back().tables, seating.number, &Table::number)));
    return round;
}

EvaluatedGame withSeating(Game game)
{
    GameState state = evaluate(game);
    if (game.mode() != Mode::OneTable && state.next && state.next->number > countOf(game.rounds)) {
        seatNextStage(game, state, state.next->tables.front().players);
        state = evaluate(game);
    }
    return {std::move(game), std::move(state)};
}

Game withUnplayedRoundReseated(Game game, const GameState &beforeCorrection)
{
    if (game.mode() == Mode::OneTable || hasBegunToReport(game))
        return game;
    const GameState state = evaluate(game);
    const Seats &entrants = state.lastEntrants;
    const bool mayRegroup = game.settings.club.seatsByStandings && lastStage(game) > 1;
    if (entrants.size() < 2 || (entrants == beforeCorrection.lastEntrants && !mayRegroup))
        return game;
    Game earlier = game;
    earlier.rounds.resize(lastStageStart(game) - 1);
    if (entrants == beforeCorrection.lastEntrants &&
        tablesOfSitting(earlier, state, entrants) == tablesOfSitting(earlier, beforeCorrection, entrants))
        return game;
    seatNextStage(earlier, state, entrants);
    return earlier;
}

std::vector<Move> movesInto(const Game &game, int number)
{
    if (number < 2 || number > countOf(game.rounds))
        return {};
    return movesAmong(game, game.rounds[number - 2].tables, game.rounds[number - 1].tables,
                      [](const Table &table) { return seatsOf(table); });
}

std::vector<Move> movesBetween(const Game &game, const NextRound &before, const NextRound &after)
{
    return movesAmong(game, before.tables, after.tables, std::mem_fn(&OpenTable::players));
}

QString moveText(const Game &game, const Move &move)
{
    if (!move.from)
        return Tr::tr("%1 sits down at table %2").arg(game.nameOf(move.seat), numberText(move.to));
    return Tr::tr("%1 moves from table %2 to table %3")
        .arg(game.nameOf(move.seat), numberText(*move.from), numberText(move.to));
}

} // namespace remi
