#pragma once

#include "app/service/importplan.h"
#include "app/service/store.h"
#include "database/importstore.h"

// An import can be taken back at any later time.

namespace remi {

[[nodiscard]] Result<std::vector<ImportBatch>> listImports(Store &store);

struct UndoneImport {
    int removed = 0;
    /// Games that were changed after the import stay, so that those changes are not lost.
    int kept = 0;
    /// These games were there before the import, and are as they were again.
    int restored = 0;
    int payments = 0;
    int leagues = 0;
    QStringList warnings;
};

[[nodiscard]] Result<UndoneImport> undoImport(Store &store, qint64 batch);
/// Says what undoImport() would do, and changes nothing.
[[nodiscard]] Result<UndoneImport> previewUndoImport(Store &store, qint64 batch);
/// Gives the plan whose import would bring back all that undoImport() is about to remove.
[[nodiscard]] Result<ImportPlan> planToBringBack(Store &store, qint64 batch);

/// Lists what goes, as in "6 games, 2 payments and 1 league". It is empty if nothing does.
[[nodiscard]] QString removedText(const UndoneImport &undone);
/// Tells what else follows, in whole sentences.
[[nodiscard]] QStringList undoneImportRemarks(const UndoneImport &undone);
[[nodiscard]] QString undoneImportText(const UndoneImport &undone);

} // namespace remi
