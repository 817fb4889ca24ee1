#pragma once

#include "app/service/games.h"

// The contents of the files that Remi exports. The caller writes them.

namespace remi {

struct Export {
    QByteArray bytes;
    int games = 0;
    QStringList warnings;
};

/// One game, or all that are not in the bin. `format` is "csv", "xlsx", "json", "pdf" or "png"; the last two need
/// a QGuiApplication. It refuses to make a sheet or a JSON file that is too large to import.
Task<Export> exportGames(Store &store, std::optional<GameId> game, const QString &format, Progress &progress);

/// A PDF to print and fill in by hand.
[[nodiscard]] QByteArray blankSheet(const RuleSet &rules);

} // namespace remi
