#pragma once

#include "model/base/error.h"
#include "model/base/words.h"

#include <atomic>

namespace remi {

/// How far long work has come. Another thread may read it, and cancel the work.
struct Progress {
    std::atomic<double> fraction = 0;
    std::atomic<bool> cancelled = false;

    /// Fails once the work is cancelled.
    [[nodiscard]] Result<> reach(int done, int total)
    {
        fraction = static_cast<double>(done) / std::max(1, total);
        return cancelled ? fail(ErrorCode::Cancelled, Tr::tr("Cancelled. Nothing was changed.")) : Result<>();
    }
};

} // namespace remi
