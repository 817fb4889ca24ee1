#include "model/game/places.h"

#include "model/tournament/cash.h"
#include <limits>

namespace remi {
namespace {

/// Players are ranked by comparing these values in order, and the higher value is the better one.
using Merit = std::array<qint64, 4>;

Merit meritOf(const Game &game, const GameState &state, const Standing &player)
{
    // In a tournament, those who never played come last, and so take nobody's prize.
    const qint64 tookPart = !game.tournament || state.roundsCounted == 0 || canWinAPrize(state, player) ? 1 : 0;
    if (game.settings.hasStacks()) {
        if (player.isPlaying())
            return {tookPart, std::numeric_limits<qint64>::max(), 0, player.chips};
        return {tookPart, player.outInRound, player.presence == Presence::KnockedOut, player.openingStack};
    }
    const int total = game.rules.lowestWins ? -player.total : player.total;
    if (player.presence == Presence::OutOfPlayOff)
        return {tookPart, 1, player.outInRound, total};
    return {tookPart, player.isPlaying() ? 2 : 0, player.placePoints, total};
}

Seats seated(const Game &game, const GameState &state)
{
    Seats seats = seatOrder(game);
    std::erase_if(seats, [&](SeatId seat) { return state.standings[seat].presence == Presence::NotYet; });
    return seats;
}

} // namespace

std::vector<qint64> prizesOf(const Game &game, const GameState &state)
{
    if (state.cash)
        return state.cash->prizes;
    if (!game.tournament && !(state.finished() && hasScores(game, state)))
        return {};
    return {game.settings.prizes.begin(), game.settings.prizes.end()};
}

void givePlaces(const Game &game, GameState &state)
{
    Seats ranked = seated(game, state);
    const auto merit = [&](SeatId seat) { return meritOf(game, state, state.standings[seat]); };
    std::ranges::stable_sort(ranked, std::greater{}, merit);

    const bool played = hasScores(game, state);
    const std::vector<qint64> prizes = prizesOf(game, state);
    for (int first = 0, end = 0; first < countOf(ranked); first = end) {
        Chips pot = 0;
        for (; end < countOf(ranked) && merit(ranked[end]) == merit(ranked[first]); ++end)
            pot += end < countOf(prizes) ? prizes[end] : 0;
        for (int index = first; index < end; ++index) {
            Standing &player = state.standings[ranked[index]];
            player.place = first + 1;
            const bool gets = hasFinalPlace(game, state, ranked[index]) && (!game.tournament || player.hasPlayed);
            player.prize = gets ? shareOf(pot, end - first, index - first) : 0;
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

bool hasFinalPlace(const Game &game, const GameState &state, SeatId seat)
{
    const Standing &player = state.standings[seat];
    return state.finished() ||
           (!game.settings.hasSittings() && !player.isPlaying() && player.outInRound < state.next->number);
}

} // namespace remi
