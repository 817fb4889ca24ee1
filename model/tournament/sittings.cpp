#include "model/tournament/sittings.h"

namespace remi {
namespace {

/// What was played in one sitting, by seat.
struct Played {
    std::vector<int> totals;
    std::vector<int> rounds;
    /// The most rounds that anybody has played. It falls short of a sitting if the night was ended in this one.
    int length = 0;
    int worst = 0;
};

Played playedIn(const Game &game, const GameState &state, int sitting)
{
    Played played{std::vector(game.seats.size(), 0), std::vector(game.seats.size(), 0)};
    for (int number = game.settings.firstRoundOf(sitting); number < game.settings.firstRoundOf(sitting + 1); ++number) {
        const std::vector<Table> &tables = game.rounds.at(number - 1).tables;
        for (int index = 0; index < countOf(tables); ++index) {
            const TableResult &result = state.rounds[number - 1].tables[index];
            const Scorer scoreOf = scorerFor(game, number, tables[index]);
            for (const Entry &entry : tables[index].entries) {
                if (!result.counted || !entry.played() || contains(result.uncounted, entry.seat))
                    continue;
                played.totals[entry.seat] += scoreOf(entry);
                played.length = std::max(played.length, ++played.rounds[entry.seat]);
            }
        }
    }
    bool found = false;
    for (SeatId seat = 0; seat < countOf(game.seats); ++seat) {
        if (played.rounds[seat] > 0 &&
            (!std::exchange(found, true) || beats(game.rules, played.worst, played.totals[seat])))
            played.worst = played.totals[seat];
    }
    return played;
}

/// Those who are level share the points of the places that they cover.
void givePlacePoints(const Game &game, GameState &state, Seats table, const Played &played)
{
    const std::vector<int> &points = game.settings.club.placePoints;
    std::erase_if(table, [&](SeatId seat) { return played.rounds[seat] == 0 || played.rounds[seat] < played.length; });
    const auto totalOf = [&](SeatId seat) { return played.totals[seat]; };
    const auto better = [&](int one, int other) { return beats(game.rules, one, other); };
    std::ranges::sort(table, better, totalOf);
    for (const SeatId seat : table) {
        const auto level = std::ranges::equal_range(table, totalOf(seat), better, totalOf);
        qint64 shared = 0;
        for (auto place = level.begin() - table.begin(); place < level.end() - table.begin(); ++place)
            shared += place < countOf(points) ? points[place] : 0;
        state.standings[seat].placePoints += shared * placePointUnit / countOf(level);
    }
}

} // namespace

bool hasWholeSittings(const Game &game)
{
    const Settings &settings = game.settings;
    if (!settings.hasSittings())
        return true;
    const auto seating = [](const Table &table) { return std::pair(table.number, seatsOf(table)); };
    for (int number = 2; number <= countOf(game.rounds); ++number) {
        if (settings.roundAtTable(number) > 1 &&
            !std::ranges::equal(game.rounds[number - 2].tables, game.rounds[number - 1].tables, {}, seating, seating))
            return false;
    }
    return game.tournament && countOf(game.rounds) % settings.stageLength() == 0 &&
           countOf(game.rounds) <= settings.goal;
}

void tallySittings(const Game &game, GameState &state)
{
    for (Standing &player : state.standings)
        player.total = 0;
    for (int sitting = 1; sitting <= countOf(game.rounds) / game.settings.stageLength(); ++sitting) {
        const Played played = playedIn(game, state, sitting);
        const bool isOpen = state.next && game.settings.stageOf(state.next->number) == sitting;
        const std::vector<Table> &tables = game.rounds[game.settings.firstRoundOf(sitting) - 1].tables;
        std::vector<bool> playsOn(game.seats.size(), false);
        for (int index = 0; index < countOf(tables); ++index) {
            if (isOpen && !state.next->tables[index].reported) {
                for (const SeatId seat : state.next->tables[index].players)
                    playsOn[seat] = true;
            } else if (!game.settings.club.placePoints.empty()) {
                givePlacePoints(game, state, seatsOf(tables[index]), played);
            }
        }
        for (SeatId seat = 0; seat < countOf(game.seats); ++seat) {
            Standing &player = state.standings[seat];
            const bool missed = !playsOn[seat] && played.rounds[seat] < played.length;
            player.total += player.sittings.emplace_back(missed ? played.worst : played.totals[seat]);
            if (missed)
                player.lastMissedSitting = sitting;
        }
    }
}

} // namespace remi
