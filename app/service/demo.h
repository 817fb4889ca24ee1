#pragma once

#include "app/service/store.h"

namespace remi {

/// Fills an empty database with sample games, so that every page has something to show.
[[nodiscard]] Result<> addDemoGames(Store &store);

} // namespace remi
