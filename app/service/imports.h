#pragma once

#include "app/service/games.h"
#include "app/service/importreport.h"

namespace remi {

/// Stores nothing. It calls `visit` with each game of a sheet that is new.
Task<ImportReport> previewImport(Store &store, const ImportPlan &plan, Progress &progress,
                                 std::function<void(const Game &, const GameState &)> visit = {});
/// Stores all of it in one transaction. `source` names the batch in the list of imports.
Task<ImportReport> runImport(Store &store, const ImportPlan &plan, const QString &source, Progress &progress);

} // namespace remi
