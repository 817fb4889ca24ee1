#pragma once

#include "app/service/gameview.h"
#include "app/service/store.h"
#include "app/service/task.h"

// These functions make the bytes of the files that Remi exports. The caller saves them.

namespace remi {

struct Export {
    QByteArray bytes;
    int games = 0;
    QStringList warnings;
};

/// Names a file after the day of its game. `ending` is the rest, such as "-seats.pdf".
[[nodiscard]] QString fileNameFor(const Game &game, const QString &ending);

[[nodiscard]] Result<> checkExportFormat(const QString &format);

/// Exports one game, or all that are not in the bin. `format` is "csv", "xlsx", "json", "txt", "pdf" or "png". The last
/// two need a QGuiApplication. It refuses to make a sheet or a JSON file that is too large to import.
Task<Export> exportGames(Store &store, std::optional<GameId> game, const QString &format, Progress &progress);

/// Exports places, chips and prizes in place of the rounds. The formats that show a result are as exportGames() makes
/// them.
Task<Export> exportStandings(Store &store, std::optional<GameId> game, const QString &format, Progress &progress);

/// Makes a PDF of who sits where in a tournament that is under way.
Task<Export> exportSeating(Store &store, GameId game, Progress &progress);

/// Makes a PDF to print and fill in by hand.
[[nodiscard]] QByteArray blankSheet(const RuleSet &rules);

} // namespace remi
