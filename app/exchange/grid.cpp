#include "app/exchange/grid.h"

#include "model/base/lists.h"

namespace remi {

const QString &GridRow::at(int column) const
{
    static const QString blank;
    // Most rows have no gaps, and then a cell's index is its column.
    if (column >= 0 && column < countOf(cells) && cells[column].column == column)
        return cells[column].text;
    const auto cell = std::ranges::lower_bound(cells, column, {}, &GridCell::column);
    return cell != cells.end() && cell->column == column ? cell->text : blank;
}

QString trimmedCell(const QString &text)
{
    constexpr int longestCell = 500;
    return text.trimmed().left(longestCell);
}

void GridBuilder::add(int row, int column, const QString &text)
{
    if (text.isEmpty())
        return;
    if (column >= maxSheetColumns)
        refuseFile(Tr::tr("The sheet has more than %1 columns.").arg(maxSheetColumns));
    if (m_grid.empty() || m_grid.back().number != row)
        m_grid.push_back({row});
    m_width = std::max(m_width, column + 1);
    if (++m_cells > maxSheetCells || countOf(m_grid) > maxSheetRows || qint64{m_width} * countOf(m_grid) > maxSheetArea)
        refuseAsTooManyCells();

    std::vector<GridCell> &cells = m_grid.back().cells;
    if (column >= m_grid.back().width())
        return cells.push_back({column, text});
    // A workbook may list a row's cells in any order.
    const auto place = std::ranges::lower_bound(cells, column, {}, &GridCell::column);
    if (place->column == column)
        place->text = text;
    else
        cells.insert(place, {column, text});
}

} // namespace remi
