#pragma once

#include "app/service/games.h"
#include "app/viewmodels/rowmodel.h"
#include "model/draft.h"

namespace remi {

/// A row for each player of the draft: the fields as typed, the score, the new total, and any of `doubts`.
[[nodiscard]] Rows entryRows(const GameView &view, const Draft &draft, const std::vector<Doubt> &doubts);

} // namespace remi
