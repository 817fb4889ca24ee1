#include "model/money/chips.h"

namespace remi {
namespace {

/// Keeps the entries with the highest `merit`, and says whether one is left alone.
template <typename Merit>
bool narrowTo(std::vector<Entry> &entries, Merit merit)
{
    const int best = merit(*std::ranges::max_element(entries, {}, merit));
    std::erase_if(entries, [&](const Entry &entry) { return merit(entry) != best; });
    return entries.size() == 1;
}

TieBreak narrowToWinners(const RuleSet &rules, const Scorer &scoreOf, std::vector<Entry> &leaders)
{
    if (narrowTo(leaders, [&](const Entry &entry) { return rules.lowestWins ? -scoreOf(entry) : scoreOf(entry); }))
        return TieBreak::NoTie;
    if (rules.scoring != Scoring::MeldedMinusHand)
        return TieBreak::Stands;
    if (std::ranges::any_of(leaders, [](const Entry &entry) { return !entry.melded; }))
        return TieBreak::StandsOnBareScore;
    if (narrowTo(leaders, [](const Entry &entry) { return *entry.melded; }))
        return TieBreak::MostMelded;
    if (narrowTo(leaders, [](const Entry &entry) { return -*entry.hand; }))
        return TieBreak::FewestInHand;
    return TieBreak::Stands;
}

} // namespace

RoundWinners roundWinners(const RuleSet &rules, const Scorer &scoreOf, const std::vector<Entry> &played)
{
    std::vector<Entry> leaders = played;
    RoundWinners winners{.tieBreak = narrowToWinners(rules, scoreOf, leaders)};
    winners.score = scoreOf(leaders.front());
    for (const Entry &entry : leaders)
        winners.seats.push_back(entry.seat);
    return winners;
}

std::vector<Payment> loserPayments(SeatId loser, Chips owed, std::optional<Chips> stack, const Seats &winners)
{
    const Chips paid = std::min(owed, stack.value_or(owed));
    std::vector<Payment> payments;
    for (int index = 0; index < countOf(winners); ++index) {
        if (const Chips share = shareOf(paid, countOf(winners), index); share > 0)
            payments.push_back({loser, winners[index], share});
    }
    return payments;
}

} // namespace remi
