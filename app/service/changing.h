#pragma once

#include "app/service/games.h"
#include "model/tournament/seating.h"

// Every change to a stored game goes through these functions, which keep its log and its caches in step with it.

namespace remi {

using Edit = std::function<Result<Game>(const GameView &)>;
using Afterwards = std::function<void(const GameView &before, GameView &after)>;

/// Stores what `edit` makes of the game, as one step that Undo can take back. `afterwards` runs in the same
/// transaction.
[[nodiscard]] Result<GameView> change(Store &store, const GameRef &ref, const QString &action, const Edit &edit,
                                      const Afterwards &afterwards = {});
/// Undoes or redoes one step.
[[nodiscard]] Result<GameView> reverseChange(Store &store, const GameRef &ref, Step step);

// These two do the same inside the caller's own transaction. A new step that changes nothing is not logged.
[[nodiscard]] Result<GameView> recordChange(Store &store, const GameView &before, EvaluatedGame after, Step step,
                                            const QString &action);
[[nodiscard]] Result<GameView> reverseStep(Store &store, const GameView &before, Step step);
/// Logs a change that has been stored, and drops or starts what hangs on it, apart from the ledger.
LogHead logChange(Store &store, const GameView &before, const EvaluatedGame &after, LoggedChange logged);

/// Adds to `after` what the change did to the winners and the chips.
void explainCorrection(const GameView &before, GameView &after);

} // namespace remi
