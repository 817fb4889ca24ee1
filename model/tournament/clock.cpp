#include "model/tournament/clock.h"

#include "model/tournament/seating.h"

namespace remi {

Clocks clocksAfter(const Clocks &clocks, const Game &before, const Game &after, qint64 now)
{
    const int stage = lastStage(after);
    const bool starts = after.mode() == Mode::Sittings
                            ? stage == lastStage(before) && !hasBegunToReport(before) && hasBegunToReport(after)
                            : stage > lastStage(before) && clockOf(clocks, stage - 1).running;
    return starts && !clockOf(clocks, stage).hasStarted() ? withClock(clocks, stage, {0, true, now}) : clocks;
}

bool isInBreak(const Game &game, const GameState &state, const StageClock &clock)
{
    return game.mode() == Mode::Sittings && state.next && lastStage(game) > 1 && !hasBegunToReport(game) &&
           !clock.hasStarted();
}

} // namespace remi
