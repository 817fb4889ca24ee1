#pragma once

#include "model/base/error.h"
#include "model/rules/ruleset.h"

#include <QJsonObject>

namespace remi {

/// Writes rules as JSON, which is also how a game keeps its own copy of them.
[[nodiscard]] QJsonObject rulesToJson(const RuleSet &rules);

/// Checks each field's kind and range; the error names the field.
[[nodiscard]] Result<RuleSet> rulesFromJson(const QJsonObject &json);

} // namespace remi
