#pragma once

#include "database/database.h"
#include "model/rules/ruleset.h"

namespace remi {

/// In the order that they were first stored.
[[nodiscard]] std::vector<RuleSet> loadHouseRules(Database &database);
/// Replaces the rule set of that id, if there is one.
void storeHouseRules(Database &database, const RuleSet &rules);
void dropHouseRules(Database &database, const QString &id);

} // namespace remi
