#pragma once

#include "app/service/store.h"
#include "database/scratchstore.h"

// The app keeps these by itself as the user goes. It waits for a lock only when there may be no later chance.

namespace remi {

[[nodiscard]] Result<std::optional<Draft>> keptDraft(Store &store, const Game &game, int table);
/// Without a draft, forgets the kept one.
[[nodiscard]] Result<> keepDraft(Store &store, GameId game, int table, const std::optional<Draft> &draft,
                                 Patience patience = Patience::Wait);
/// A tournament table whose round is half typed.
[[nodiscard]] std::optional<int> tableBeingTyped(Store &store, const Game &game);

[[nodiscard]] Result<Preferences> keptPreferences(Store &store);
[[nodiscard]] Result<> keepPreference(Store &store, const QString &name, const QString &value,
                                      Patience patience = Patience::Wait);

} // namespace remi
