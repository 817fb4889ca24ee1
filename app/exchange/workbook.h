#pragma once

#include "app/exchange/grid.h"

namespace remi {

struct WorkbookSheet {
    QString name;
    Grid grid;
    QStringList warnings;
    /// These are the names of the workbook's other sheets.
    QStringList others;
};

/// Reads the sheet of that name from an xlsx file. Without a name, it reads the first one that is not hidden and
/// has scores.
Task<WorkbookSheet> readWorkbookSheet(const QByteArray &bytes, const QString &name, Progress &progress);

/// Returns the names of all the sheets, in the order of their tabs.
[[nodiscard]] QStringList readSheetNames(const QByteArray &bytes, Progress &progress);

} // namespace remi
