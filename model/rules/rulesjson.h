#pragma once

#include "model/base/error.h"
#include "model/rules/ruleset.h"

#include <QJsonObject>

namespace remi {

/// The form in which a game keeps its copy of the rules.
[[nodiscard]] QJsonObject rulesToJson(const RuleSet &rules);

/// Checks each field's kind and range; the error names the field.
[[nodiscard]] Result<RuleSet> rulesFromJson(const QJsonObject &json);

} // namespace remi
