#pragma once

#include "app/exchange/sheet.h"

#include <span>

// These functions find the headers and the footers in a sheet.

namespace remi {

/// A block is a header and the rows under it.
struct Block {
    GridRow header;
    std::span<const GridRow> rows;
};

/// A sheet has one block, or one for each time that a header comes again. Titles are passed over.
Task<std::vector<Block>> findBlocks(const Grid &grid, SheetReading &reading);

/// Whether most rows have exactly one cell more than the header, and none has more than that.
[[nodiscard]] bool isOneHeadingShort(const Block &block, Progress &progress);

/// Tells from its label whether the row is a total, an average or the like. The column `notALabel` is ignored.
[[nodiscard]] Heading footerKind(const GridRow &row, int firstScoreColumn, std::optional<int> notALabel = {});

/// Whether the row has numbers, and no label that makes it a footer.
[[nodiscard]] bool isScoreRow(const GridRow &row);

} // namespace remi
