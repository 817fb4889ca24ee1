#pragma once

#include "model/error.h"

#include <QStringList>

#include <vector>

// A spreadsheet as text, whichever kind of file it came from.

namespace remi {

constexpr qint64 maxImportBytes = 50LL * 1024 * 1024;
constexpr int maxGridColumns = 2000;

struct GridRow {
    /// As the user's spreadsheet shows it, from 1.
    int number = 0;
    QStringList cells;

    [[nodiscard]] QString at(int column) const { return cells.value(column); }
};

/// Cells are trimmed, and empty rows are left out.
using Grid = std::vector<GridRow>;

/// Commas, semicolons, tabs or bars; or spaces, for a typed list.
[[nodiscard]] Result<Grid> readDelimited(const QString &text);

struct Workbook {
    /// The first sheet that has any cells.
    Grid grid;
    /// The names of the sheets after it.
    QStringList otherSheets;
};

[[nodiscard]] Result<Workbook> readXlsx(const QByteArray &bytes);

} // namespace remi
