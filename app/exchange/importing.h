#pragma once

#include "app/exchange/sheet.h"
#include "app/service/imports.h"

namespace remi {

struct ImportOptions {
    SheetOptions sheet;
    /// For sheets. Default: what a Remi export names, else points-high.
    QString rulesId;
    QString encoding;
};

/// Reads a sheet or an export, told by its contents, into games that are not stored yet.
[[nodiscard]] Result<ImportPlan> planImport(Store &store, const QByteArray &bytes, const ImportOptions &options);
[[nodiscard]] Result<ImportPlan> planFileImport(Store &store, const QString &path, const ImportOptions &options);

} // namespace remi
