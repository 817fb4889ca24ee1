#include "app/exchange/sheetsums.h"

#include "app/exchange/sheetparting.h"
#include "model/base/lists.h"
#include "model/base/words.h"
#include "model/game/settings.h"
#include "model/players/names.h"

#include <QHash>

#include <span>

#include <ranges>

namespace remi {
namespace {

bool hasRounds(const Sheet &sheet)
{
    return std::ranges::any_of(sheet.games, [](const SheetGame &game) { return game.rounds.size() > 1; });
}

/// Totals that also cover the rounds above an earlier line of totals show that one to be a subtotal.
void joinAcrossSubtotals(Sheet &sheet, Progress &progress)
{
    std::vector<SheetGame> games;
    LineTally soFar(0);
    for (SheetGame &game : sheet.games) {
        progress.stopIfCancelled();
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

/// Running totals often start from a line of zeros, which is not a round.
bool opensWithZeros(const SheetGame &game)
{
    return game.rounds.size() > 1 && isAllZeros(game.rounds.front());
}

bool holdsRunningTotals(const Sheet &sheet, Progress &progress)
{
    // Round scores rise this many times in a row by chance in well under one sheet of a hundred.
    constexpr int tellingRises = 6;
    int rises = 0;
    bool falls = false;
    // A season's totals may have one row for each evening.
    const bool startsAfresh = hasRounds(sheet);
    QHash<QString, const SheetCell *> latest;
    for (const SheetGame &game : sheet.games) {
        const LineTally tally(game);
        if (game.isExported() || (game.rounds.size() > 1 && agrees(game.totals, tally.sums)))
            return false;
        if (game.rounds.size() > 1 && agrees(game.totals, tally.last))
            return true;
        for (int player = 0; player < game.names.size(); ++player) {
            progress.stopIfCancelled();
            const SheetCell *&above = latest[game.names[player]];
            above = startsAfresh ? nullptr : above;
            for (const SheetLine &line : game.rounds) {
                const SheetCell &cell = line[player];
                if (!cell.score || cell.dash)
                    continue;
                rises += above && cell.score > above->score ? 1 : 0;
                falls |= above && cell.score < above->score;
                above = &cell;
            }
        }
    }
    if (!falls && rises >= tellingRises) {
        const SheetCell &first = sheet.games.front().rounds.front().front();
        refuseCell(first.row, first.column,
                   Tr::tr("from here the numbers only ever rise, so they may be running totals."),
                   Remedy::SayIfRunningTotals);
    }
    // Among many games, one may open with a round of zeros by chance.
    if (std::ranges::count_if(sheet.games, opensWithZeros) * 2 >= countOf(sheet.games)) {
        const SheetCell &first = std::ranges::find_if(sheet.games, opensWithZeros)->rounds.front().front();
        refuseCell(first.row, first.column, Tr::tr("the game opens with zeros, so the numbers may be running totals."),
                   Remedy::SayIfRunningTotals);
    }
    return false;
}

/// The latest running total of each player, by nameKey().
using Reached = QHash<QString, int>;

enum class Opening { Unknown, GoesOn, FromZero };

/// Says whether the game's first numbers lie nearer to where its players had got to, or to zero.
Opening openingOf(const Reached &reached, const SheetGame &game)
{
    qint64 fromThere = 0;
    qint64 fromZero = 0;
    for (int player = 0; player < game.names.size(); ++player) {
        const SheetCell &first = game.rounds.front()[player];
        if (const QString key = nameKey(game.names[player]); first.score && !first.dash && reached.contains(key)) {
            fromThere += std::abs(*first.score - reached[key]);
            fromZero += std::abs(*first.score);
        }
    }
    return fromThere + fromZero == 0 ? Opening::Unknown : fromThere < fromZero ? Opening::GoesOn : Opening::FromZero;
}

void noteReached(Reached &reached, const SheetGame &game)
{
    const LineTally tally(game);
    for (int player = 0; player < game.names.size(); ++player)
        reached[nameKey(game.names[player])] = static_cast<int>(tally.last[player]);
}

/// Running totals may start again with each game, or go on through a season. A short game's totals lie near the next
/// one's first round by chance, so they are taken to go on only if they nearly always seem to, and do not fall there
/// unless they also fall within games.
bool goOnAcrossGames(const Sheet &sheet)
{
    Reached reached;
    int starts = 0;
    int goingOn = 0;
    int fallsAtStarts = 0;
    bool fallsWithin = false;
    for (const SheetGame &game : sheet.games) {
        if (game.fromPaper)
            continue;
        const Opening opening = openingOf(reached, game);
        const bool goesOn = opening == Opening::GoesOn;
        starts += opening == Opening::Unknown ? 0 : 1;
        goingOn += goesOn ? 1 : 0;
        for (int player = 0; player < game.names.size(); ++player) {
            const SheetCell *above = nullptr;
            for (const SheetLine &line : game.rounds) {
                const SheetCell &cell = line[player];
                if (!cell.score || cell.dash)
                    continue;
                fallsWithin |= above && cell.score < above->score;
                fallsAtStarts += !above && goesOn && cell.score < reached.value(nameKey(game.names[player])) ? 1 : 0;
                above = &cell;
            }
        }
        noteReached(reached, game);
    }
    return goingOn > 0 && goingOn * 3 >= starts * 2 && (fallsAtStarts == 0 || fallsWithin || !hasRounds(sheet));
}

/// `reached` is empty unless the totals go on from the games before.
void takeDifferences(SheetGame &game, const Reached &reached)
{
    if (opensWithZeros(game))
        game.rounds.erase(game.rounds.begin());
    auto before =
        mapped<std::vector<int>>(game.names, [&](const QString &name) { return reached.value(nameKey(name)); });
    for (SheetLine &line : game.rounds) {
        for (size_t player = 0; player < line.size(); ++player) {
            // Among running totals, a dash is the total standing still.
            if (auto &score = line[player].score; score && !line[player].dash)
                score = *score - std::exchange(before[player], *score);
        }
    }
}

/// `mayBeRunning` says that the numbers have been neither said nor found to be running totals or round scores.
void checkRounds(const SheetGame &game, bool mayBeRunning, const SheetReading &reading)
{
    // In an export, a score includes the bonus, which may be as large as the entry.
    const int largest = game.isExported() ? 2 * maxEntry : reading.options.games == GamesBy::Rows ? maxTotal : maxEntry;
    std::vector<int> above(game.names.size(), 0);
    for (const SheetLine &line : game.rounds) {
        reading.progress.stopIfCancelled();
        const bool alone = filledIn(line) == 1;
        for (size_t player = 0; player < line.size(); ++player) {
            const SheetCell &cell = line[player];
            if (!cell.score)
                continue;
            if (alone)
                refuseCell(
                    cell.row, cell.column,
                    Tr::tr("this is the only score of its round. A blank means sat out, so write 0 for a zero."));
            const int step = *cell.score - std::exchange(above[player], *cell.score);
            if (std::abs(*cell.score) > largest)
                refuseCell(cell.row, cell.column, Tr::tr("%1 is too large for one round.").arg(numberText(*cell.score)),
                           mayBeRunning && std::abs(step) <= largest ? Remedy::SayIfRunningTotals : Remedy::None);
        }
    }
}

/// A starting score takes the place of all that the player had before it.
Sums sumsFromStarts(const SheetGame &game)
{
    Sums sums = LineTally(game).sums;
    for (const SheetStart &start : game.starts) {
        const qsizetype player = game.names.indexOf(start.name);
        if (player < 0)
            continue;
        sums[player] = start.score;
        for (const SheetLine &line : game.rounds | std::views::drop(start.after))
            sums[player] += line[player].score.value_or(0);
    }
    for (const SheetStart &filled : game.filled) {
        const auto isLater = [&](const SheetStart &start) {
            return start.name == filled.name && start.after >= filled.after;
        };
        if (const qsizetype player = game.names.indexOf(filled.name);
            player >= 0 && std::ranges::none_of(game.starts, isLater))
            sums[player] += filled.score;
    }
    return sums;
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

bool isAllZeros(const SheetLine &line)
{
    return filledIn(line) >= 2 &&
           std::ranges::none_of(line, [](const SheetCell &cell) { return cell.dash || cell.score.value_or(0) != 0; });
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

Task<> reconcileTotals(Sheet &sheet, SheetReading &reading)
{
    joinAcrossSubtotals(sheet, reading.progress);
    for (SheetGame &game : sheet.games) {
        co_await reading.progress.checkpoint();
        if (!game.fromPaper)
            takeOutHiddenSums(game, reading);
    }
    partRows(sheet, reading);
    const std::optional<bool> said = reading.options.runningTotals;
    const bool running = said ? *said : holdsRunningTotals(sheet, reading.progress);
    if (running && !said)
        reading.warnings << Tr::tr("The last round equals the totals, so the numbers are read as running totals.");

    const bool goOn = running && goOnAcrossGames(sheet);
    if (goOn)
        reading.warnings << Tr::tr("The running totals are read as going on from one game to the next.");

    QHash<QString, qint64> overall;
    Reached reached;
    for (SheetGame &game : sheet.games) {
        co_await reading.progress.checkpoint();
        if (game.fromPaper)
            continue;
        if (running) {
            // A new season starts from zero.
            if (!goOn || openingOf(reached, game) == Opening::FromZero)
                reached.clear();
            const Reached before = reached;
            noteReached(reached, game);
            takeDifferences(game, before);
        }
        checkRounds(game, !running && !said, reading);
        const Sums sums = sumsFromStarts(game);
        for (int player = 0; player < game.names.size(); ++player) {
            // A home-made sheet may carry its totals on from one game to the next.
            const qint64 soFar = overall[game.names[player]] += sums[player];
            const SheetCell total = game.totals.empty() ? SheetCell() : game.totals[player];
            if (total.score && *total.score != sums[player] && (game.isExported() || *total.score != soFar))
                reading.warnings << Tr::tr("%1: the sheet gives %2 a total of %3, but the rounds add up to %4.")
                                        .arg(placeText(total.row, total.column), game.names[player],
                                             numberText(*total.score), numberText(sums[player]));
        }
    }
}

} // namespace remi
