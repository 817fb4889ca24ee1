#pragma once

#include "app/rows/rows.h"
#include "app/service/games.h"

namespace remi {

/// A one-table game's rounds from `first` on, each with a cell for every seat. They include the next round, and in
/// a contract game all that are to come.
[[nodiscard]] Rows sheetRows(const GameView &view, bool runningTotals, int first = 1);

} // namespace remi
