#pragma once

#include "model/base/error.h"
#include "model/base/words.h"

#include <QDeadlineTimer>

#include <atomic>
#include <coroutine>
#include <utility>

namespace remi {

/// The link between a Task and whoever runs it. Another thread may use `fraction` and `cancelled`, and nothing else.
class Progress
{
public:
    std::atomic<double> fraction = 0;
    std::atomic<bool> cancelled = false;

    struct Checkpoint {
        Progress *progress;

        [[nodiscard]] bool await_ready() const { return !progress->m_sliceEnd.hasExpired(); }
        void await_suspend(std::coroutine_handle<> task) const { progress->m_paused = task; }
        void await_resume() const { progress->stopIfCancelled(); }
    };

    /// Awaiting this pauses the task if its slice of time is used up, and throws an Error if it is cancelled.
    [[nodiscard]] Checkpoint checkpoint() { return {this}; }

    /// A checkpoint that also reports how much of the current stage is done.
    [[nodiscard]] Checkpoint reach(double done, double total)
    {
        fraction = m_stageStart + m_stageLength * done / std::max(1.0, total);
        return checkpoint();
    }

    /// Gives the work that follows this share, from 0 to 1, of what is left of the progress bar.
    void beginStage(double share)
    {
        m_stageStart = fraction;
        m_stageLength = (1 - m_stageStart) * share;
    }

    /// Lets another thread cancel a loop in a plain function, which cannot pause.
    void stopIfCancelled() const
    {
        if (cancelled)
            throw Error{ErrorCode::Cancelled, Tr::tr("Cancelled. Nothing was changed.")};
    }

    /// Lets the task run for this long, and resumes it if it is paused. A task that gets no slice never pauses.
    void runSlice(std::chrono::milliseconds length)
    {
        m_sliceEnd = QDeadlineTimer(length, Qt::PreciseTimer);
        if (m_paused)
            std::exchange(m_paused, {}).resume();
    }

    [[nodiscard]] bool isSliced() const { return !m_sliceEnd.isForever(); }

private:
    double m_stageStart = 0;
    double m_stageLength = 1;
    QDeadlineTimer m_sliceEnd{QDeadlineTimer::Forever};
    std::coroutine_handle<> m_paused;
};

} // namespace remi
