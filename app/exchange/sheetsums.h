#pragma once

#include "app/exchange/sheet.h"

// The sums that a sheet holds beside its scores.

namespace remi {

/// One for each of a game's names.
using Sums = std::vector<qint64>;

/// What a game's lines come to, read as round scores and read as running totals.
struct LineTally {
    explicit LineTally(size_t players) : sums(players, 0), last(players, 0) {}
    explicit LineTally(const SheetGame &game);

    void add(const SheetLine &line);

    Sums sums;
    Sums last;
};

[[nodiscard]] int filledIn(const SheetLine &line);
/// A blank agrees with anything, but blanks alone with nothing.
[[nodiscard]] bool agrees(const SheetLine &totals, const Sums &sums);

/// Takes from the rounds the totals and subtotals that have no label which Remi knows.
void takeOutHiddenSums(SheetGame &game, const SheetOptions &options, QStringList &warnings);

/// Checks the sheet's own sums, and turns running totals into round scores.
void reconcileTotals(Sheet &sheet, const SheetOptions &options);

} // namespace remi
