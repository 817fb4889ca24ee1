#include "model/game/places.h"

#include <limits>

namespace remi {
namespace {

/// Players are ranked by comparing these values in order, and the higher value is the better one.
using Merit = std::array<qint64, 3>;

Merit meritOf(const Game &game, const Standing &player)
{
    if (game.settings.hasStacks()) {
        if (player.isPlaying())
            return {std::numeric_limits<qint64>::max(), 0, player.chips};
        return {player.outInRound, player.presence == Presence::KnockedOut, player.openingStack};
    }
    const int total = game.rules.lowestWins ? -player.total : player.total;
    if (player.presence == Presence::OutOfPlayOff)
        return {1, player.outInRound, total};
    return {player.isPlaying() ? 2 : 0, 0, total};
}

Seats seated(const Game &game, const GameState &state)
{
    Seats seats = seatOrder(game);
    std::erase_if(seats, [&](SeatId seat) { return state.standings[seat].presence == Presence::NotYet; });
    return seats;
}

} // namespace

void givePlaces(const Game &game, GameState &state)
{
    Seats ranked = seated(game, state);
    const auto merit = [&](SeatId seat) { return meritOf(game, state.standings[seat]); };
    std::ranges::stable_sort(ranked, std::greater{}, merit);

    const bool played = state.roundsCounted > 0;
    const std::vector<int> prizes =
        game.tournament || (state.finished() && played) ? game.settings.prizes : std::vector<int>{};
    for (int first = 0, end = 0; first < countOf(ranked); first = end) {
        Chips pot = 0;
        for (; end < countOf(ranked) && merit(ranked[end]) == merit(ranked[first]); ++end)
            pot += end < countOf(prizes) ? prizes[end] : 0;
        for (int index = first; index < end; ++index) {
            Standing &player = state.standings[ranked[index]];
            player.place = first + 1;
            player.prize = hasFinalPlace(state, ranked[index]) ? shareOf(pot, end - first, index - first) : 0;
            if (first == 0 && played && player.presence != Presence::Left)
                state.leaders.push_back(ranked[index]);
        }
    }
}

Seats byPlace(const Game &game, const GameState &state)
{
    Seats seats = seated(game, state);
    std::ranges::stable_sort(seats, {}, [&](SeatId seat) { return state.standings[seat].place; });
    return seats;
}

bool hasFinalPlace(const GameState &state, SeatId seat)
{
    const Standing &player = state.standings[seat];
    return state.finished() || (!player.isPlaying() && player.outInRound < state.next->number);
}

} // namespace remi
