#pragma once

#include <QtGlobal>

#include <algorithm>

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
};

} // namespace remi
