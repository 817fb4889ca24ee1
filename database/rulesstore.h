#pragma once

#include "database/database.h"
#include "model/rules/ruleset.h"

namespace remi {

/// Returns the house rules in the order in which they were first stored.
[[nodiscard]] std::vector<RuleSet> loadHouseRules(Database &database);
/// These two replace any rule set of that id. Only the second stamps that as a change.
void writeHouseRules(Database &database, const RuleSet &rules);
void storeHouseRules(Database &database, const RuleSet &rules);
void dropHouseRules(Database &database, const QString &id);

} // namespace remi
