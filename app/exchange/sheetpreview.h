#pragma once

#include "app/exchange/grid.h"

#include <span>

namespace remi {

/// What a column of a sheet is read as. `Names` and `Scores` belong to a sheet that has a row for each player.
enum class ColumnRole { LeftOut, Player, Round, Date, Game, Names, Scores, Total };

/// The user's word on one column. A column with a heading is known by it, wherever it stands in each table.
struct ColumnChoice {
    int column = 0;
    QString heading;
    ColumnRole role = ColumnRole::LeftOut;
};

/// The top of a sheet's table, as the importer has read it. It is filled in as the reading goes, so that there is
/// something to show when the sheet is refused.
struct SheetPreview {
    struct Column {
        ColumnRole role = ColumnRole::LeftOut;
        /// The heading comes first.
        QStringList cells;
        /// The role cannot be changed, since Remi wrote the column itself.
        bool fixed = false;
    };

    std::vector<Column> columns;
    /// The rows under those that are shown.
    int moreRows = 0;

    /// Shows this table, with all of its columns left out.
    void show(const GridRow &header, std::span<const GridRow> rows);
    void setRole(int column, ColumnRole role);
};

} // namespace remi
