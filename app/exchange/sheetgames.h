#pragma once

#include "app/exchange/sheet.h"
#include "model/game/game.h"

namespace remi {

/// Makes games of what a sheet holds, and warns where an exported game does not come back as it was.
/// They are played by `chosenRules`; without those, by the `known` rules that an export names, or else on points.
Task<std::vector<Game>> gamesOfSheet(Sheet &sheet, const std::vector<RuleSet> &known, const RuleSet *chosenRules,
                                     SheetReading &reading);

} // namespace remi
