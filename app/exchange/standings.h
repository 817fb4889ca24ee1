#pragma once

#include "app/exchange/grid.h"
#include "app/exchange/plaintable.h"
#include "app/service/gameview.h"

namespace remi {

/// Makes a table of places, chips and prizes that has no rows yet.
[[nodiscard]] PlainTable standingsTable();
void addStandings(PlainTable &table, const GameView &view);

/// Whether this is the header of such a table, in English or in the app's language.
[[nodiscard]] bool isStandingsHeader(const GridRow &row);

/// A workbook has such a table on a sheet of this name.
constexpr QStringView standingsSheetName = u"Standings";

} // namespace remi
