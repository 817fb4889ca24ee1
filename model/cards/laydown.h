#pragma once

#include "model/cards/cards.h"

namespace remi {

constexpr int maxContractMelds = 4;

/// Picks the cards for each of the contract's melds so that the fewest points stay in `hand`. It gives nothing if the
/// contract cannot be met. The hand must have suits, 30 cards at most, and no more than four copies of a real card.
[[nodiscard]] std::vector<Cards> bestLayDown(const RuleSet &rules, const RoundRule &round, const Cards &hand);

} // namespace remi
