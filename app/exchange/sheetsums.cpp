#include "app/exchange/sheetsums.h"

#include "model/entry.h"
#include "model/lists.h"
#include "model/words.h"

#include <QHash>

#include <span>

namespace remi {
namespace {

/// Totals that also cover the rounds above an earlier line of totals show that one to be a subtotal.
void joinAcrossSubtotals(Sheet &sheet)
{
    std::vector<SheetGame> games;
    LineTally soFar(0);
    for (SheetGame &game : sheet.games) {
        const LineTally own(game);
        const bool follows = game.numberedOn && !games.empty() && game.names == games.back().names;
        for (const SheetLine &line : follows ? std::span(game.rounds) : std::span<SheetLine>())
            soFar.add(line);
        if (follows && agrees(game.totals, soFar.sums) && !agrees(game.totals, own.sums)) {
            std::ranges::move(game.rounds, std::back_inserter(games.back().rounds));
            games.back().totals = game.totals;
        } else {
            games.push_back(std::move(game));
            soFar = own;
        }
    }
    sheet.games = std::move(games);
}

bool holdsRunningTotals(const Sheet &sheet)
{
    // Round scores rise this many times in a row by chance in well under one sheet of a hundred.
    constexpr int tellingRises = 6;
    int rises = 0;
    bool falls = false;
    for (const SheetGame &game : sheet.games) {
        const LineTally tally(game);
        if (!game.uuid.isEmpty() || (game.rounds.size() > 1 && agrees(game.totals, tally.sums)))
            return false;
        if (game.rounds.size() > 1 && agrees(game.totals, tally.last))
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

LineTally::LineTally(const SheetGame &game) : LineTally(game.names.size())
{
    for (const SheetLine &line : game.rounds)
        add(line);
}

void LineTally::add(const SheetLine &line)
{
    for (size_t player = 0; player < sums.size(); ++player) {
        const SheetCell &cell = line[player];
        sums[player] += cell.score.value_or(0);
        last[player] = cell.score && !cell.dash ? *cell.score : last[player];
    }
}

int filledIn(const SheetLine &line)
{
    return static_cast<int>(std::ranges::count_if(line, [](const SheetCell &cell) { return cell.score.has_value(); }));
}

bool agrees(const SheetLine &totals, const Sums &sums)
{
    return filledIn(totals) > 0 && std::ranges::equal(totals, sums, [](const SheetCell &cell, qint64 sum) {
               return !cell.score || *cell.score == sum;
           });
}

void reconcileTotals(Sheet &sheet, const SheetOptions &options)
{
    joinAcrossSubtotals(sheet);
    for (SheetGame &game : sheet.games)
        takeOutHiddenSums(game, options, sheet.warnings);
    const bool running = options.runningTotals ? *options.runningTotals : holdsRunningTotals(sheet);
    if (running && !options.runningTotals)
        sheet.warnings << Tr::tr("The last round equals the totals, so the numbers are read as running totals.");

    QHash<QString, qint64> overall;
    for (SheetGame &game : sheet.games) {
        if (running)
            takeDifferences(game);
        checkRounds(game);
        const Sums sums = LineTally(game).sums;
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
