#pragma once

#include "app/exchange/reading.h"

#include <vector>

// A grid holds a spreadsheet's cells as text, whichever kind of file they came from.

namespace remi {

struct GridCell {
    int column = 0;
    QString text;
};

struct GridRow {
    /// Rows are numbered from 1, as the user's spreadsheet shows them.
    int number = 0;
    /// Only the filled cells are kept, from left to right.
    std::vector<GridCell> cells;

    /// Returns an empty text for a blank cell.
    [[nodiscard]] const QString &at(int column) const;
    [[nodiscard]] int width() const { return cells.empty() ? 0 : cells.back().column + 1; }
};

/// Only the rows that have a filled cell are kept.
using Grid = std::vector<GridRow>;

/// Trims the text, and cuts off a long one. What is left is still too long for a name.
[[nodiscard]] QString trimmedCell(const QString &text);

/// Collects cells row by row, and refuses a sheet as soon as it passes a limit.
class GridBuilder
{
public:
    /// `text` comes from trimmedCell().
    void add(int row, int column, const QString &text);
    [[nodiscard]] Grid take() { return std::move(m_grid); }

private:
    Grid m_grid;
    int m_cells = 0;
    int m_width = 0;
};

/// Reads cells that are separated by commas, semicolons, tabs or bars, or by spaces as in a typed list.
/// It works on `utf8` in place and leaves it empty, since the text may be large.
Task<Grid> readDelimited(QByteArray &utf8, Progress &progress);

} // namespace remi
