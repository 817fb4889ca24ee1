#pragma once

#include "app/service/progress.h"

#include <QVariant>

namespace remi {

/// A table for a spreadsheet that is not a score sheet, such as a league. Its cells are texts or numbers.
struct PlainTable {
    /// This names the table's sheet in a workbook.
    QString name;
    QStringList header;
    QList<QVariantList> rows;
};

/// Quotes a cell of a CSV, and keeps a spreadsheet from running it as a formula.
[[nodiscard]] QString quotedCell(const QString &text);

/// Writes UTF-8 with a byte order mark, and the separators that spreadsheets use in the app's language.
[[nodiscard]] QByteArray csvOf(const PlainTable &table);
[[nodiscard]] Result<QByteArray> xlsxOf(const PlainTable &table, Progress &progress);

} // namespace remi
