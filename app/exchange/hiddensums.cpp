#include "app/exchange/sheetsums.h"

#include "model/base/words.h"

namespace remi {
namespace {

/// A game's lines, sorted into rounds and sums.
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
    /// These are the sums that follow the last round.
    SheetLine closing;
};

/// Counts the cells that equal their sum. Zeros are left out, since they are often equal by chance.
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

/// A line counts as a sum only after two rounds or more, since one round could equal the next by chance.
bool sumsUp(const SheetLine &line, const SortedLines &before)
{
    if (before.rounds.size() < 2 || !agrees(line, before.tally.sums))
        return false;
    // One sum that only repeats a round's score shows nothing, as in a sheet of wins.
    const auto isTheSame = [&](const SheetLine &round) {
        return std::ranges::equal(round, line, [](const SheetCell &one, const SheetCell &other) {
            return one.score.value_or(0) == other.score.value_or(0);
        });
    };
    const int matches = tellingMatches(line, before.tally.sums);
    return matches > 1 || (matches == 1 && std::ranges::none_of(before.rounds, isTheSame));
}

/// Whether the line looks like sums that were done by hand, with a slip in them.
bool nearlySumsUp(const SheetLine &line, const SortedLines &before)
{
    const int matches = tellingMatches(line, before.tally.sums);
    return before.rounds.size() >= 3 && matches >= 2 && matches * 2 >= filledIn(line);
}

/// Among numbered rounds, a line with no number is a sum if it looks like one, and else the user must say.
SortedLines sortByNumbers(const SheetGame &game, SheetReading &reading)
{
    const auto unnumbered = reading.options.unnumbered;
    SortedLines sorted(game);
    for (const SheetLine &line : game.rounds) {
        const SheetCell &first = line.front();
        reading.progress.stopIfCancelled();
        // Opening zeros raise a question of their own, about running totals.
        if (isNumbered(line) || (!unnumbered && &line == &game.rounds.front() && isAllZeros(line)))
            sorted.addRound(line);
        else if (tellingMatches(line, sorted.tally.sums) * 2 >= filledIn(line) ||
                 (!sorted.rounds.empty() && agrees(line, sorted.tally.last)))
            sorted.addSums(line);
        else if (unnumbered == Unnumbered::Skip)
            reading.warnings << Tr::tr("%1: these numbers have no round number, and are left out.")
                                    .arg(placeText(first.row, first.column));
        else
            refuseCell(first.row, first.column,
                       Tr::tr("these numbers have no round number, and are not the sums so far."),
                       Remedy::SayIfUnnumberedRowsCount);
    }
    return sorted;
}

/// In a notebook, the sums so far are often written between the rounds. That is believed only if the game ends on them.
std::optional<SortedLines> sortBySubtotals(const SheetGame &game, Progress &progress)
{
    SortedLines sorted(game);
    for (const SheetLine &line : game.rounds) {
        progress.stopIfCancelled();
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

std::optional<SortedLines> sortLines(const SheetGame &game, SheetReading &reading)
{
    const SheetOptions &options = reading.options;
    const LineTally all(game);
    const bool asExported = game.isExported() && std::ranges::all_of(game.rounds, isNumbered);
    if (asExported || options.unnumbered == Unnumbered::Count || agrees(game.totals, all.sums))
        return std::nullopt;
    const auto numbered = std::ranges::count_if(game.rounds, isNumbered);
    if (numbered >= 2 && std::cmp_less(numbered, game.rounds.size()))
        return sortByNumbers(game, reading);
    if (options.runningTotals == true || agrees(game.totals, all.last))
        return std::nullopt;
    const auto bySubtotals = numbered == 0 ? sortBySubtotals(game, reading.progress) : std::nullopt;
    return bySubtotals ? bySubtotals : sortByLastLine(game);
}

} // namespace

void takeOutHiddenSums(SheetGame &game, SheetReading &reading)
{
    auto sorted = sortLines(game, reading);
    if (!sorted)
        return;
    game.rounds = std::move(sorted->rounds);
    if (game.totals.empty())
        game.totals = sorted->closing;
    if (const auto &first = sorted->firstSum)
        reading.warnings.add(Tr::tr("%1 starts the sums of the rounds before it, so they are read as totals.")
                                 .arg(placeText(first->row, first->column)),
                             Remedy::SayIfUnnumberedRowsCount);
}

} // namespace remi
