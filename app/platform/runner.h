#pragma once

#include "app/service/task.h"

namespace remi {

/// The task must catch its own errors, since a runner has nobody to report them to.
using LongWork = std::function<Task<>(Progress &)>;

/// Runs one task without holding up the window: on a thread where Qt has threads, and otherwise in short slices.
/// Destroying it cancels the task, and waits for its thread.
class Runner
{
public:
    virtual ~Runner() = default;

    [[nodiscard]] static std::unique_ptr<Runner> start(LongWork work);
    /// Makes later runners use slices even where there are threads, so that tests can take the browser's path.
    static void forceSlices(bool forced);

    /// The owner calls this from the event loop, every intervalMs(), until it says that the task has ended.
    [[nodiscard]] virtual bool advance() = 0;
    [[nodiscard]] virtual int intervalMs() const = 0;

    Progress progress;
};

} // namespace remi
