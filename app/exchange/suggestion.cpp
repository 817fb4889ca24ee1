#include "app/exchange/suggestion.h"

#include "model/base/lists.h"

#include <ranges>

namespace remi {
namespace {

constexpr int gamesLookedAt = 50;

bool isMost(std::ptrdiff_t part, std::ptrdiff_t whole)
{
    return part > 0 && part * 3 >= whole * 2;
}

/// Whether somebody first reached the target in the game's last round.
bool endsAt(const SheetGame &game, int target)
{
    std::vector<qint64> totals(game.names.size());
    for (const SheetLine &line : game.rounds) {
        for (size_t player = 0; player < totals.size(); ++player)
            totals[player] += line[player].score.value_or(0);
        if (std::ranges::max(totals) >= target)
            return &line == &game.rounds.back();
    }
    return false;
}

} // namespace

RulesSuggestion suggestRules(const Sheet &sheet, const std::vector<RuleSet> &known)
{
    const auto games = sheet.games | std::views::take(gamesLookedAt);
    int rounds = 0;
    int withOneZero = 0;
    bool hasNegatives = false;
    for (const SheetGame &game : games) {
        for (const SheetLine &line : game.rounds) {
            ++rounds;
            withOneZero += std::ranges::count(line, 0, &SheetCell::score) == 1 ? 1 : 0;
            hasNegatives |= std::ranges::any_of(line, [](const SheetCell &cell) { return cell.score.value_or(0) < 0; });
        }
    }
    const bool holdsHands = isMost(withOneZero, rounds) && !hasNegatives;
    const auto mostGames = [&](const auto &fits) { return isMost(std::ranges::count_if(games, fits), countOf(games)); };
    for (const RuleSet &rules : known) {
        if (holdsHands && rules.hasContracts() &&
            mostGames([&](const SheetGame &game) { return game.rounds.size() == rules.rounds.size(); }))
            return {rules.id, Tr::tr("%n round(s) a game, and one 0 in a round", nullptr, countOf(rules.rounds))};
        if (!holdsHands && rules.target && rules.scoring == Scoring::MeldedMinusHand &&
            mostGames([&](const SheetGame &game) { return endsAt(game, *rules.target); }))
            return {rules.id, Tr::tr("A game ends when someone reaches %1").arg(numberText(*rules.target))};
    }
    if (holdsHands)
        return {"points-low", Tr::tr("One 0 in a round, so the lowest total seems to win")};
    return {"points-high", Tr::tr("The sheet does not show it, so check who wins below")};
}

} // namespace remi
