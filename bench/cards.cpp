#include "bench/measure.h"
#include "model/base/lists.h"
#include "model/cards/contract.h"
#include "model/rules/presets.h"

#include <QRandomGenerator>

namespace remi::bench {
namespace {

/// From a few neighbouring ranks in a few suits, where the choices are most.
Cards crowdedHand(const Pack &pack, int size, QRandomGenerator &random)
{
    Cards hand(std::min(size, random.bounded(pack.jokers + 1)), Card{});
    Cards pool;
    while (countOf(pool) + countOf(hand) < size) {
        pool.clear();
        const int suits = random.bounded(1, suitCount + 1);
        const int ranks = random.bounded(2, kingRank + 1);
        const int first = random.bounded(kingRank);
        for (int card = 0; card < suits * ranks; ++card)
            pool.insert(pool.end(), pack.packs, {(first + card / suits) % kingRank + 1, card % suits});
    }
    std::shuffle(pool.begin(), pool.end(), random);
    hand.insert(hand.end(), pool.begin(), pool.begin() + (size - countOf(hand)));
    return hand;
}

} // namespace

void cards()
{
    constexpr int hands = 10'000;
    constexpr int smallHand = 16;
    std::vector<RuleSet> games;
    std::ranges::copy_if(presets(), std::back_inserter(games), &RuleSet::hasContracts);
    QRandomGenerator random(500);
    double slowest[2]{};
    for (int index = 0; index < hands; ++index) {
        const RuleSet &rules = games[index % games.size()];
        Pack pack = largestPack(rules);
        pack.jokers = 9;
        const bool small = random.bounded(2) == 0;
        const Cards hand = crowdedHand(
            pack, small ? random.bounded(10, smallHand + 1) : random.bounded(smallHand + 1, maxContractHand + 1),
            random);
        double &worst = slowest[small ? 0 : 1];
        for (int round = 1; round <= countOf(rules.rounds); ++round) {
            const auto check = [&] { judgeContract(rules, pack, round, hand).value(); };
            // A new worst is timed again, so that it is the hand's doing and not a pause of the machine's.
            if (const double time = milliseconds(check); time > worst)
                worst = std::max(worst, std::min(time, milliseconds(check)));
        }
    }
    printRatio("Slowest contract check to 16 cards / one frame", slowest[0], frameMs, "ms", 1);
    printRatio("Slowest contract check to 30 cards / one frame", slowest[1], frameMs, "ms", 6);
}

} // namespace remi::bench
