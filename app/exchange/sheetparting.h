#pragma once

#include "app/exchange/sheet.h"

// These functions settle where one game of a sheet ends and who was in it, where no column says so.

namespace remi {

/// Makes games of their own of tables that have no player in common.
void partTables(Sheet &sheet, Progress &progress);

/// Makes each row a game if the user has said so, and asks if blank lines or lone rows leave it in doubt.
void partRows(Sheet &sheet, const SheetReading &reading);

/// Blanks the scores of each player who has nothing but zeros in this game.
void dropZerosOfTheAbsent(SheetGame &game);
/// Asks about zeros that would win a game, unless they look like those of whoever went out.
void checkZerosAreScores(const Sheet &sheet);

/// Whether each game is one line, and these look like final totals and not like single rounds.
[[nodiscard]] bool holdsFinalTotals(const Sheet &sheet);

} // namespace remi
