#pragma once

#include "model/cards/meld.h"

namespace remi {

constexpr int maxContractHand = 30;

struct ContractVerdict {
    /// In the contract's order; empty if it cannot be met.
    std::vector<Reading> melds;
    Cards left;
    int leftPoints = 0;
    /// Why it cannot be met.
    QString reason;

    [[nodiscard]] bool met() const { return !melds.empty(); }
};

/// The lay-down of round `number` that leaves the fewest points in `hand`. The search is exact.
[[nodiscard]] Result<ContractVerdict> judgeContract(const RuleSet &rules, const Pack &pack, int number,
                                                    const Cards &hand);

/// "Two sets and a run".
[[nodiscard]] QString contractText(const RuleSet &rules, const RoundRule &round);

} // namespace remi
