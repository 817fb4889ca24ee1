#pragma once

#include "app/service/store.h"
#include "model/rules/ruleset.h"

namespace remi {

/// The presets, and then the house rules.
[[nodiscard]] Result<std::vector<RuleSet>> allRules(Store &store);
[[nodiscard]] Result<RuleSet> rulesById(Store &store, const QString &id);

/// `rules` comes from houseRulesFrom(). It replaces any of its id; games that have begun keep their own copy.
[[nodiscard]] Result<> saveHouseRules(Store &store, const RuleSet &rules);
[[nodiscard]] Result<> removeHouseRules(Store &store, const QString &id);

[[nodiscard]] Result<RuleSet> readRulesFile(const QString &path);
[[nodiscard]] QString rulesFileText(const RuleSet &rules);

} // namespace remi
