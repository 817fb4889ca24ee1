#pragma once

#include "model/base/error.h"
#include "model/rules/ruleset.h"

namespace remi {

/// Lists the built-in rule sets, with the two main games first.
[[nodiscard]] const std::vector<RuleSet> &presets();

[[nodiscard]] Result<RuleSet> findRules(const std::vector<RuleSet> &known, const QString &id);

} // namespace remi
