#include "app/exchange/sheetpreview.h"

#include "model/base/lists.h"

#include <ranges>

namespace remi {

void SheetPreview::show(const GridRow &header, std::span<const GridRow> rows)
{
    constexpr int rowsShown = 3;
    const std::span<const GridRow> shown = rows.first(std::min(countOf(rows), rowsShown));
    int width = header.width();
    for (const GridRow &row : shown)
        width = std::max(width, row.width());
    columns.assign(width, {});
    for (int column = 0; column < width; ++column) {
        columns[column].cells << header.at(column);
        for (const GridRow &row : shown)
            columns[column].cells << row.at(column);
    }
    moreRows = countOf(rows) - countOf(shown);
}

void SheetPreview::setRole(int column, ColumnRole role)
{
    if (column < countOf(columns))
        columns[column].role = role;
}

} // namespace remi
