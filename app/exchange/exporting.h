#pragma once

#include "app/service/games.h"

namespace remi {

/// Writes one game, or all that are not in the bin, and gives their number. `format` is "csv", "xlsx", "json",
/// "pdf" or "png"; the last two need a QGuiApplication.
[[nodiscard]] Result<int> exportGames(Store &store, std::optional<GameId> game, const QString &path,
                                      const QString &format, Progress &progress);

/// A PDF to print and fill in by hand.
[[nodiscard]] Result<> exportBlankSheet(Store &store, const RuleSet &rules, const QString &path);

} // namespace remi
