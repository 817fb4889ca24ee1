#pragma once

#include "model/game/roster.h"
#include "model/tournament/directing.h"
#include "tests/model/tournament/night.h"
#include "tests/support/random.h"

// Random club nights, on which anything may go off the plan.

namespace remi::test {

inline GameSetup randomNightSetup()
{
    ClubSettings club{.tableSize = pick(2, 4), .buyIn = pick(0, 3) * 33, .clubShare = pick(0, 2) * 7};
    if (club.buyIn > 0 && pick(0, 1) == 0)
        club.prizeShares = {70, 30};
    if (pick(0, 3) == 0) {
        GameSetup setup = nightFor("remi500", 2 * pick(1, 4), 0, club, pick(1, 99));
        setup.settings.goal = 40;
        return setup;
    }
    club.sittingRounds = pick(1, 3);
    club.seatsByStandings = pick(0, 1) == 0;
    if (pick(0, 1) == 0)
        club.placePoints = {3, 2, 1};
    GameSetup setup =
        nightFor(pick(0, 1) == 0 ? "points-low" : "points-high", pick(2, 9), pick(1, 3), club, pick(1, 99));
    if (pick(0, 3) == 0)
        setup.settings.ladder = {2};
    return setup;
}

/// A step that the rules refuse changes nothing.
inline void takeRandomStep(Sitting &night)
{
    const auto &[game, state] = std::tie(night.game, night.state);
    const auto anySeat = [&night] { return pick(0, countOf(night.game.seats) - 1); };
    const auto anyScore = [](SeatId seat) {
        return pick(0, 6) == 0 ? Entry{seat} : Entry{.seat = seat, .points = pick(-3, 9) * 7};
    };
    const int step = pick(0, 24);
    if (step < 2) {
        RoundInput input = randomCorrection(game);
        input.entries = {anyScore(input.entries.front().seat)};
        input.keepSeats = step == 0;
        night.apply(withCorrection(game, state, input));
    } else if (step < 5) {
        night.apply(withLeave(game, state, anySeat()));
    } else if (step < 8) {
        const QString name = step == 5 ? game.nameOf(anySeat()) : "L" + QString::number(pick(1, 4));
        night.apply(withLateEntry(game, state, name, pick(0, 1) == 0));
    } else if (step == 8) {
        night.apply(withReturn(game, state, anySeat()));
    } else if (step == 9) {
        night.apply(pick(0, 1) == 0 ? withMove(game, state, anySeat(), pick(1, 3))
                                    : withSwap(game, state, anySeat(), anySeat()));
    } else if (step == 10) {
        night.tryChange({.sittings = pick(1, 3)});
    } else if (state.next) {
        const std::vector<int> waiting = unreportedTables(state);
        const int number = waiting.at(pick(0, countOf(waiting) - 1));
        const Seats &players = findBy(state.next->tables, number, &OpenTable::number)->players;
        night.apply(withRound(game, state, {.entries = mapped<std::vector<Entry>>(players, anyScore)}));
    }
}

/// `check` sees the night after every step.
inline Sitting randomNight(const std::function<void(const Sitting &)> &check = [](const Sitting &) {})
{
    Sitting night(randomNightSetup());
    for (int steps = pick(0, 30); steps > 0; --steps) {
        takeRandomStep(night);
        check(night);
    }
    if (pick(0, 1) == 0)
        night.apply(withEarlyEnd(night.game, night.state));
    check(night);
    return night;
}

} // namespace remi::test
