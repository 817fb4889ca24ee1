#pragma once

#include "app/service/store.h"
#include "database/scratchstore.h"

// Drafts and preferences are stored as the user goes, without being asked for. The app waits for a locked database
// only when there may be no later chance to store them.

namespace remi {

[[nodiscard]] Result<std::optional<Draft>> keptDraft(Store &store, const Game &game, int table);
/// Keeping no draft deletes the one that was kept before.
[[nodiscard]] Result<> keepDraft(Store &store, GameId game, int table, const std::optional<Draft> &draft,
                                 Patience patience = Patience::Wait);
/// Finds a table of the tournament whose round is half typed.
[[nodiscard]] Result<std::optional<int>> tableBeingTyped(Store &store, const Game &game);

[[nodiscard]] Result<Preferences> keptPreferences(Store &store);
[[nodiscard]] Result<> keepPreference(Store &store, const QString &name, const QString &value,
                                      Patience patience = Patience::Wait);

} // namespace remi
