#include "app/exchange/sheetsums.h"

#include "model/words.h"

namespace remi {
namespace {

/// A game's lines, told apart.
struct SortedLines {
    explicit SortedLines(const SheetGame &game) : tally(game.names.size()) {}

    void addRound(const SheetLine &line)
    {
        rounds.push_back(line);
        tally.add(line);
        closing.clear();
    }

    void addSums(const SheetLine &line)
    {
        firstSum = firstSum.value_or(line.front());
        closing = line;
    }

    std::vector<SheetLine> rounds;
    LineTally tally;
    std::optional<SheetCell> firstSum;
    /// The sums after the last round.
    SheetLine closing;
};

/// Zeros are equal too easily to tell anything.
int tellingMatches(const SheetLine &line, const Sums &sums)
{
    int matches = 0;
    for (size_t player = 0; player < line.size(); ++player)
        matches += sums[player] != 0 && line[player].score == sums[player] ? 1 : 0;
    return matches;
}

bool isNumbered(const SheetLine &line)
{
    return line.front().numbered;
}

/// One round could equal the next by chance, so it takes two to tell.
bool sumsUp(const SheetLine &line, const SortedLines &before)
{
    return before.rounds.size() >= 2 && agrees(line, before.tally.sums) && tellingMatches(line, before.tally.sums) > 0;
}

/// Sums done by hand, with a slip in them.
bool nearlySumsUp(const SheetLine &line, const SortedLines &before)
{
    const int matches = tellingMatches(line, before.tally.sums);
    return before.rounds.size() >= 3 && matches >= 2 && matches * 2 >= filledIn(line);
}

/// Among numbered rounds, a line with no number is a sum if it looks like one, and else the user must say.
SortedLines sortByNumbers(const SheetGame &game, std::optional<Unnumbered> unnumbered, QStringList &warnings)
{
    SortedLines sorted(game);
    for (const SheetLine &line : game.rounds) {
        const SheetCell &first = line.front();
        if (isNumbered(line))
            sorted.addRound(line);
        else if (tellingMatches(line, sorted.tally.sums) * 2 >= filledIn(line) ||
                 (!sorted.rounds.empty() && agrees(line, sorted.tally.last)))
            sorted.addSums(line);
        else if (unnumbered == Unnumbered::Skip)
            warnings << Tr::tr("%1: these numbers have no round number, and are left out.")
                            .arg(placeText(first.row, first.column));
        else
            refuseSheet(
                first.row, first.column,
                Tr::tr(
                    "these numbers have no round number, and are not the sums so far. Say if they are a round with --unnumbered count or skip."));
    }
    return sorted;
}

/// A notebook's way, with the sums so far written between the rounds. It is believed only if the game ends on them.
std::optional<SortedLines> sortBySubtotals(const SheetGame &game)
{
    SortedLines sorted(game);
    for (const SheetLine &line : game.rounds) {
        if (sumsUp(line, sorted))
            sorted.addSums(line);
        else
            sorted.addRound(line);
    }
    return agrees(game.totals.empty() ? sorted.closing : game.totals, sorted.tally.sums) ? std::optional(sorted)
                                                                                         : std::nullopt;
}

SortedLines sortByLastLine(const SheetGame &game)
{
    SortedLines sorted(game);
    for (const SheetLine &line : game.rounds) {
        const bool mayBeTotals = &line == &game.rounds.back() && game.totals.empty();
        if (mayBeTotals && (sumsUp(line, sorted) || (!isNumbered(line) && nearlySumsUp(line, sorted))))
            sorted.addSums(line);
        else
            sorted.addRound(line);
    }
    return sorted;
}

std::optional<SortedLines> sortLines(const SheetGame &game, const SheetOptions &options, QStringList &warnings)
{
    const LineTally all(game);
    if (!game.uuid.isEmpty() || options.unnumbered == Unnumbered::Count || agrees(game.totals, all.sums))
        return std::nullopt;
    const auto numbered = std::ranges::count_if(game.rounds, isNumbered);
    if (numbered >= 2 && std::cmp_less(numbered, game.rounds.size()))
        return sortByNumbers(game, options.unnumbered, warnings);
    if (options.runningTotals == true || agrees(game.totals, all.last))
        return std::nullopt;
    const auto bySubtotals = numbered == 0 ? sortBySubtotals(game) : std::nullopt;
    return bySubtotals ? bySubtotals : sortByLastLine(game);
}

} // namespace

void takeOutHiddenSums(SheetGame &game, const SheetOptions &options, QStringList &warnings)
{
    auto sorted = sortLines(game, options, warnings);
    if (!sorted)
        return;
    game.rounds = std::move(sorted->rounds);
    if (game.totals.empty())
        game.totals = sorted->closing;
    if (const auto &first = sorted->firstSum)
        warnings << Tr::tr("%1 starts the sums of the rounds before it, so they are read as totals.")
                        .arg(placeText(first->row, first->column));
}

} // namespace remi
