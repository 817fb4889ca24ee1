#pragma once

#include "app/service/store.h"
#include "model/rules/ruleset.h"

namespace remi {

/// Lists the presets, and then the house rules.
[[nodiscard]] Result<std::vector<RuleSet>> allRules(Store &store);
[[nodiscard]] Result<RuleSet> rulesById(Store &store, const QString &id);

/// Stores rules that houseRulesFrom() has checked, in place of any with the same id. Games that have begun keep their
/// own copy. It gives them as they are stored, with a number after their name if other rules have that.
[[nodiscard]] Result<RuleSet> saveHouseRules(Store &store, const RuleSet &rules);
[[nodiscard]] Result<> removeHouseRules(Store &store, const QString &id);

[[nodiscard]] Result<RuleSet> readRulesFile(const QString &path);
[[nodiscard]] QString rulesFileText(const RuleSet &rules);

} // namespace remi
