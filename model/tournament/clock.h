#pragma once

#include "model/game/evaluate.h"

#include <QtGlobal>

#include <algorithm>
#include <map>

namespace remi {

/// The clock of one stage. It holds moments and not a count of ticks, so it goes on while Remi is closed.
struct StageClock {
    /// The seconds that had run when it was last paused.
    qint64 used = 0;
    bool running = false;
    /// When it was last started, in seconds since the epoch.
    qint64 since = 0;

    /// The system's time may have been set back, which gives nobody more time than they had.
    [[nodiscard]] qint64 usedAt(qint64 now) const { return used + (running ? std::max(qint64{0}, now - since) : 0); }
    [[nodiscard]] StageClock toggledAt(qint64 now) const { return {usedAt(now), !running, now}; }
    [[nodiscard]] bool hasStarted() const { return since != 0; }
    bool operator==(const StageClock &) const = default;
};

/// The clocks of a night, by stage.
using Clocks = std::map<int, StageClock>;

[[nodiscard]] inline StageClock clockOf(const Clocks &clocks, int stage)
{
    return clocks.contains(stage) ? clocks.at(stage) : StageClock();
}

/// Sets a stage's clock. That of the stage before is kept too, since Undo may go back to it.
[[nodiscard]] inline Clocks withClock(const Clocks &clocks, int stage, const StageClock &clock)
{
    return {{stage - 1, clockOf(clocks, stage - 1)}, {stage, clock}};
}

/// Gives the clocks after a change of the night. A knock-out's goes on with each new round, if it was running. A
/// sitting's waits for the director, or for the first scores.
[[nodiscard]] Clocks clocksAfter(const Clocks &clocks, const Game &before, const Game &after, qint64 now);

/// Whether a sitting is over and the next has yet to start. `clock` is that of the next.
[[nodiscard]] bool isInBreak(const Game &game, const GameState &state, const StageClock &clock);

} // namespace remi
