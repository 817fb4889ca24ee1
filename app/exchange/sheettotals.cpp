#include "app/exchange/sheet.h"

#include "model/entry.h"
#include "model/lists.h"
#include "model/words.h"

#include <QHash>

#include <span>

namespace remi {
namespace {

using Sums = std::vector<qint64>;

Sums sumsOf(std::span<const SheetLine> rounds, size_t players)
{
    Sums sums(players, 0);
    for (const SheetLine &line : rounds) {
        for (size_t player = 0; player < players; ++player)
            sums[player] += line[player].score.value_or(0);
    }
    return sums;
}

Sums lastValuesOf(const SheetGame &game)
{
    Sums last(game.names.size(), 0);
    for (const SheetLine &line : game.rounds) {
        for (size_t player = 0; player < last.size(); ++player)
            last[player] = line[player].score && !line[player].dash ? *line[player].score : last[player];
    }
    return last;
}

bool agrees(const SheetLine &totals, const Sums &sums)
{
    return !totals.empty() && std::ranges::equal(totals, sums, [](const SheetCell &cell, qint64 sum) {
        return !cell.score || *cell.score == sum;
    });
}

/// Two rounds could be equal by chance, so it takes two above the last to tell.
void takeUnlabelledTotals(SheetGame &game, QStringList &warnings)
{
    const std::span<const SheetLine> rounds = game.rounds;
    if (!game.uuid.isEmpty() || !game.totals.empty() || rounds.size() < 3 ||
        !agrees(rounds.back(), sumsOf(rounds.first(rounds.size() - 1), game.names.size())))
        return;
    if (std::ranges::all_of(rounds.back(), [](const SheetCell &cell) { return cell.score.value_or(0) == 0; }))
        return;
    game.totals = game.rounds.back();
    game.rounds.pop_back();
    warnings << Tr::tr("%1 starts the sums of the rounds before it, so they are read as totals.")
                    .arg(placeText(game.totals[0].row, game.totals[0].column));
}

bool holdsRunningTotals(const Sheet &sheet)
{
    // Round scores rise this many times in a row by chance in well under one sheet of a hundred.
    constexpr int tellingRises = 6;
    int rises = 0;
    bool falls = false;
    for (const SheetGame &game : sheet.games) {
        if (!game.uuid.isEmpty() ||
            (game.rounds.size() > 1 && agrees(game.totals, sumsOf(game.rounds, game.names.size()))))
            return false;
        if (game.rounds.size() > 1 && agrees(game.totals, lastValuesOf(game)))
            return true;
        for (int player = 0; player < game.names.size(); ++player) {
            std::optional<int> above;
            for (const SheetLine &line : game.rounds) {
                const auto value = line[player].dash ? above : line[player].score;
                rises += above && value > above ? 1 : 0;
                falls |= value && value < above;
                above = value ? value : above;
            }
        }
    }
    if (!falls && rises >= tellingRises) {
        const SheetCell &first = sheet.games.front().rounds.front().front();
        refuseSheet(
            first.row, first.column,
            Tr::tr(
                "from here the numbers only ever rise, so they may be running totals. Say which with --running-totals or --round-scores."));
    }
    return false;
}

void takeDifferences(SheetGame &game)
{
    std::vector<int> before(game.names.size(), 0);
    for (SheetLine &line : game.rounds) {
        for (size_t player = 0; player < line.size(); ++player) {
            // Among running totals, a dash is the total standing still.
            if (auto &score = line[player].score; score && !line[player].dash)
                score = *score - std::exchange(before[player], *score);
        }
    }
}

void checkRounds(const SheetGame &game)
{
    for (const SheetLine &line : game.rounds) {
        std::vector<SheetCell> played;
        std::ranges::copy_if(line, std::back_inserter(played),
                             [](const SheetCell &cell) { return cell.score.has_value(); });
        if (played.size() == 1)
            refuseSheet(played[0].row, played[0].column,
                        Tr::tr("this is the only score of its round. A blank means sat out, so write 0 for a zero."));
        for (const SheetCell &cell : played) {
            if (std::abs(*cell.score) > maxEntry)
                refuseSheet(cell.row, cell.column,
                            Tr::tr("%1 is too large for one round. If these are totals so far, use --running-totals.")
                                .arg(numberText(*cell.score)));
        }
    }
}

} // namespace

void reconcileTotals(Sheet &sheet, std::optional<bool> runningTotals)
{
    if (runningTotals != true) {
        for (SheetGame &game : sheet.games)
            takeUnlabelledTotals(game, sheet.warnings);
    }
    const bool running = runningTotals ? *runningTotals : holdsRunningTotals(sheet);
    if (running && !runningTotals)
        sheet.warnings << Tr::tr("The last round equals the totals, so the numbers are read as running totals.");

    QHash<QString, qint64> overall;
    for (SheetGame &game : sheet.games) {
        if (running)
            takeDifferences(game);
        checkRounds(game);
        const Sums sums = sumsOf(game.rounds, game.names.size());
        for (int player = 0; player < game.names.size(); ++player) {
            const qint64 soFar = overall[game.names[player]] += sums[player];
            const SheetCell total = game.totals.empty() ? SheetCell() : game.totals[player];
            if (total.score && *total.score != sums[player] && *total.score != soFar)
                sheet.warnings << Tr::tr("%1: the sheet gives %2 a total of %3, but the rounds add up to %4.")
                                      .arg(placeText(total.row, total.column), game.names[player],
                                           numberText(*total.score), numberText(sums[player]));
        }
    }
}

} // namespace remi
