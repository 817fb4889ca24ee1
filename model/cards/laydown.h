#pragma once

#include "model/cards/cards.h"

namespace remi {

constexpr int maxContractMelds = 4;

/// The cards of each of the contract's melds, such that the fewest points stay in `hand`; empty if it cannot
/// be met. The hand has suits, 30 cards at most, and no more than four copies of a real card.
[[nodiscard]] std::vector<Cards> bestLayDown(const RuleSet &rules, const RoundRule &round, const Cards &hand);

} // namespace remi
