#pragma once

#include "app/exchange/grid.h"

namespace remi {

constexpr QStringView everySheet = u"all";

struct WorkbookSheet {
    QString name;
    Grid grid;
    QStringList warnings;
    /// These are the names of the workbook's other sheets.
    QStringList others;
};

/// Reads the sheet of that name from an xlsx file. Without a name, it reads the first one that is not hidden and
/// has scores. With `everySheet` it reads all such, unless the workbook has a sheet that is called so.
Task<std::vector<WorkbookSheet>> readWorkbookSheets(const QByteArray &bytes, const QString &name, Progress &progress);

/// Returns the names of all the sheets, in the order of their tabs.
[[nodiscard]] QStringList readSheetNames(const QByteArray &bytes, Progress &progress);

} // namespace remi
