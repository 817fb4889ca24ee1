#pragma once

#include "app/exchange/sheet.h"

// These functions find and check the sums that a sheet holds beside its scores.

namespace remi {

/// There is one sum for each of a game's names.
using Sums = std::vector<qint64>;

/// Works out a game's totals in two ways: `sums` takes the lines as round scores, and `last` as running totals.
struct LineTally {
    explicit LineTally(size_t players) : sums(players, 0), last(players, 0) {}
    explicit LineTally(const SheetGame &game);

    void add(const SheetLine &line);

    Sums sums;
    Sums last;
};

[[nodiscard]] int filledIn(const SheetLine &line);
/// Whether the line has two or more numbers, and each is a zero that is written as one.
[[nodiscard]] bool isAllZeros(const SheetLine &line);
/// A blank total agrees with any sum, but a line of blanks alone agrees with nothing.
[[nodiscard]] bool agrees(const SheetLine &totals, const Sums &sums);

/// Takes from the rounds the totals and subtotals that have no label which Remi knows.
void takeOutHiddenSums(SheetGame &game, SheetReading &reading);

/// Checks the sheet's own sums, and turns running totals into round scores.
Task<> reconcileTotals(Sheet &sheet, SheetReading &reading);

} // namespace remi
