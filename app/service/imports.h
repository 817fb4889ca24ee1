#pragma once

#include "app/service/games.h"
#include "database/importstore.h"
#include "model/money/ledger.h"
#include "model/players/league.h"

namespace remi {

/// Holds what was read from a file. Duplicates are recognised by their UUID, and a game with no date gets today's.
struct ImportPlan {
    std::vector<Game> games;
    std::vector<RuleSet> houseRules;
    std::vector<LeagueRules> leagues;
    /// The players of these have a name and no id.
    std::vector<PaidDebt> payments;
    QStringList ignoredColumns;
    QStringList warnings;
    /// The file is a CSV or xlsx that Remi wrote, which holds less than its games did.
    bool fromExportedSheet = false;
};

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
    int payments = 0;
    int leagues = 0;
    /// These are in the order in which the players first appear.
    std::vector<ImportedPlayer> players;

    [[nodiscard]] bool addsAnything() const { return games + payments + leagues > 0; }
};

/// Stores nothing. It calls `visit` with each game that is new.
Task<ImportReport> previewImport(Store &store, const ImportPlan &plan, Progress &progress,
                                 std::function<void(const Game &, const GameState &)> visit = {});
/// Stores the new games, payments and leagues in one transaction. `source` names the batch in the list of imports.
Task<ImportReport> runImport(Store &store, const ImportPlan &plan, const QString &source, Progress &progress);

[[nodiscard]] Result<std::vector<ImportBatch>> listImports(Store &store);

struct UndoneImport {
    int removed = 0;
    /// Games that were changed after the import stay, so that those changes are not lost.
    int kept = 0;
};

[[nodiscard]] Result<UndoneImport> undoImport(Store &store, qint64 batch);

[[nodiscard]] QString importSummary(const ImportPlan &plan, const ImportReport &report);
[[nodiscard]] QString undoneImportText(const UndoneImport &undone);

} // namespace remi
