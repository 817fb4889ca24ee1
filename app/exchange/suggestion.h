#pragma once

#include "app/exchange/sheet.h"
#include "model/rules/ruleset.h"

namespace remi {

struct RulesSuggestion {
    QString rulesId;
    /// This says what in the sheet points to those rules.
    QString reason;
};

/// Guesses which of the `known` rule sets a sheet is of, from the shape of its games. Earlier ones are preferred.
[[nodiscard]] RulesSuggestion suggestRules(const Sheet &sheet, const std::vector<RuleSet> &known);

} // namespace remi
