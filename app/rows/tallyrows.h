#pragma once

#include "app/rows/rows.h"
#include "model/tally.h"

namespace remi {

/// Each group's cards, with what they are and what they count.
[[nodiscard]] Rows groupRows(const RuleSet &rules, const Tally &tally, bool melding);
/// The readings of a melded group to choose from; none unless they differ in points.
[[nodiscard]] Rows worthRows(const RuleSet &rules, const CardGroup &group);

} // namespace remi
