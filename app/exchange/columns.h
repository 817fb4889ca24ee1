#pragma once

#include "app/exchange/blocks.h"

namespace remi {

/// What each column of a block holds.
struct Columns {
    /// These are the players' columns from left to right, or the rounds' columns if `names` is set.
    std::vector<int> scores;
    /// A sheet with a row for each player has their names in this column.
    std::optional<int> names;
    std::optional<int> total;
    std::optional<int> date;
    std::optional<int> round;
    /// This column says how many rounds were played, so a row may be a whole game.
    std::optional<int> roundCount;
    std::optional<int> table;
    std::optional<int> winner;
    std::optional<int> rules;
    std::optional<int> uuid;
    /// A change in one of these starts a new game.
    std::vector<int> gameKeys;
    QStringList ignored;
    /// The sheet has a row for each player in each round, so a name that comes again starts no new game.
    bool hasRowForEachScore = false;
};

Task<Columns> classifyColumns(const Block &block, SheetReading &reading);

using ScoreRows = std::vector<const GridRow *>;

/// Refuses a table whose winners are none of those who head its `scores` columns.
void checkWinnersArePlayers(const GridRow &header, const ScoreRows &rows, const Columns &columns);

/// Refuses with a question if one of the `scores` columns shows a sign of being a check or a stake.
Task<> checkAllArePlayers(const GridRow &header, const ScoreRows &rows, const std::vector<int> &scores,
                          const SheetReading &reading);

} // namespace remi
