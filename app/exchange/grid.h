#pragma once

#include "app/exchange/reading.h"

#include <vector>

// A spreadsheet as text, whichever kind of file it came from.

namespace remi {

struct GridCell {
    int column = 0;
    QString text;
};

struct GridRow {
    /// The number that the user's spreadsheet shows, from 1.
    int number = 0;
    /// Only the filled cells, from left to right.
    std::vector<GridCell> cells;

    /// Empty for a blank cell.
    [[nodiscard]] const QString &at(int column) const;
    [[nodiscard]] int width() const { return cells.empty() ? 0 : cells.back().column + 1; }
};

/// Only the rows that have a filled cell.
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

/// Reads cells that are parted by commas, semicolons, tabs or bars; or by spaces, as in a typed list.
/// It works on `utf8` in place and leaves it empty, since the text may be large.
Task<Grid> readDelimited(QByteArray &utf8, Progress &progress);

} // namespace remi
