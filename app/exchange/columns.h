#pragma once

#include "app/exchange/sheet.h"

#include <span>

namespace remi {

/// A header and the rows under it.
struct Block {
    GridRow header;
    std::span<const GridRow> rows;
};

/// What each column of a block holds.
struct Columns {
    /// Players' columns; or the rounds, where `names` is set.
    std::vector<int> scores;
    /// The column of names in a sheet with a row for each player.
    std::optional<int> names;
    std::optional<int> total;
    std::optional<int> date;
    std::optional<int> round;
    std::optional<int> rules;
    std::optional<int> uuid;
    /// A change in one of these starts a new game.
    std::vector<int> gameKeys;
    QStringList ignored;
};

/// A sheet has one block, or one for each time that its header comes again. Titles are passed over.
[[nodiscard]] std::vector<Block> findBlocks(const Grid &grid);

[[nodiscard]] Columns classifyColumns(const Block &block, const SheetOptions &options);

/// Whether the row is a total, an average or the like, by its label.
[[nodiscard]] Heading footerKind(const GridRow &row, const std::vector<int> &scoreColumns);

} // namespace remi
