#pragma once

#include "model/base/error.h"
#include "model/rules/ruleset.h"

namespace remi {

/// The built-in rule sets, the two main games first.
[[nodiscard]] const std::vector<RuleSet> &presets();

[[nodiscard]] Result<RuleSet> findRules(const std::vector<RuleSet> &known, const QString &id);

} // namespace remi
