#pragma once

#include "model/cards/meld.h"

namespace remi {

constexpr int maxContractHand = 30;

struct ContractVerdict {
    /// These come in the contract's order. There are none if it cannot be met.
    std::vector<Reading> melds;
    Cards left;
    int leftPoints = 0;
    /// This says why the contract cannot be met.
    QString reason;

    [[nodiscard]] bool met() const { return !melds.empty(); }
};

/// Finds the lay-down for round `number` that leaves the fewest points in `hand`. The search is exact.
[[nodiscard]] Result<ContractVerdict> judgeContract(const RuleSet &rules, const Pack &pack, int number,
                                                    const Cards &hand);

/// Puts a contract into words, as in "Two sets and a run".
[[nodiscard]] QString contractText(const RuleSet &rules, const RoundRule &round);

} // namespace remi
