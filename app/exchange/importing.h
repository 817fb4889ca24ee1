#pragma once

#include "app/exchange/sheet.h"
#include "app/service/imports.h"

namespace remi {

struct ImportOptions {
    SheetOptions sheet;
    /// A sheet's games get these rules. By default they get those that an export names, or else points-high.
    QString rulesId;
    QString encoding;
    /// Names the sheet to read from a workbook. By default it is the first that is not hidden and has scores.
    QString sheetName;
};

/// Reads a sheet or an export into games that are not stored yet. It tells the kind of file by the contents.
Task<ImportPlan> planImport(Store &store, const QByteArray &bytes, const ImportOptions &options, Progress &progress);

/// Lists the sheets to choose from. There are none unless the bytes are a workbook that can be read.
[[nodiscard]] QStringList sheetNamesIn(const QByteArray &bytes, Progress &progress);

} // namespace remi
