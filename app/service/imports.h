#pragma once

#include "app/service/games.h"
#include "database/importstore.h"

namespace remi {

/// What a file was understood to hold. A game's UUID is its fingerprint, and one with no date gets today's.
struct ImportPlan {
    std::vector<Game> games;
    std::vector<RuleSet> houseRules;
    QStringList ignoredColumns;
    QStringList warnings;
    /// The file is a CSV or xlsx that Remi wrote, which holds less than its games did.
    bool fromExportedSheet = false;
};

/// About the games that are new; `duplicates` counts the others.
struct ImportReport {
    /// None if nothing was stored.
    std::optional<qint64> batch;
    int games = 0;
    int rounds = 0;
    int duplicates = 0;
    std::vector<std::pair<QString, qint64>> totals;
};

Task<ImportReport> previewImport(Store &store, const ImportPlan &plan, Progress &progress);
/// One transaction. `source` names the batch in the list of imports.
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
