#pragma once

#include "app/service/games.h"
#include "app/service/importmatching.h"

namespace remi {

struct ImportedPlayer {
    QString name;
    qint64 total = 0;
    int wins = 0;
};

/// Describes the file's new games. The games that Remi already has are only counted, in `duplicates`.
struct ImportReport {
    /// There is no batch if nothing was stored.
    std::optional<qint64> batch;
    int games = 0;
    int rounds = 0;
    int duplicates = 0;
    /// These are games that Remi had already, and that now have the file's scores.
    int updated = 0;
    int payments = 0;
    int leagues = 0;
    /// These are in the order in which the players first appear.
    std::vector<ImportedPlayer> players;
    QStringList newPlayers;
    /// Only a preview has any. An import is refused until all are answered.
    std::vector<OpenQuestion> questions;

    [[nodiscard]] bool addsAnything() const { return games + updated + payments + leagues > 0; }
};

/// Stores nothing. It calls `visit` with each game that is new.
Task<ImportReport> previewImport(Store &store, const ImportPlan &plan, Progress &progress,
                                 std::function<void(const Game &, const GameState &)> visit = {});
/// Stores the new games, payments and leagues in one transaction. `source` names the batch in the list of imports.
Task<ImportReport> runImport(Store &store, const ImportPlan &plan, const QString &source, Progress &progress);

[[nodiscard]] QString importSummary(const ImportPlan &plan, const ImportReport &report);

} // namespace remi
