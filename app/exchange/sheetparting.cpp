#include "app/exchange/sheetparting.h"

#include "app/exchange/sheetsums.h"
#include "model/base/lists.h"
#include "model/base/words.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace remi {
namespace {

/// Gives each player the lowest index of anyone with whom they are linked by the lines.
std::vector<int> tableOfEach(const SheetGame &game, Progress &progress)
{
    std::vector<int> tables(game.names.size());
    std::iota(tables.begin(), tables.end(), 0);
    for (const SheetLine &line : game.rounds) {
        progress.stopIfCancelled();
        std::optional<int> table;
        for (int player = 0; player < countOf(line); ++player) {
            if (!line[player].score)
                continue;
            const int own = tables[player];
            if (table && own != table)
                std::ranges::replace(tables, std::max(own, *table), std::min(own, *table));
            table = std::min(own, table.value_or(own));
        }
    }
    return tables;
}

/// Gives the part of a game that these lines hold, with only the players who have a score in them.
SheetGame partOf(const SheetGame &game, const std::vector<const SheetLine *> &lines, bool withTotals)
{
    SheetGame part{.date = game.date, .rulesId = game.rulesId, .rounds = std::vector<SheetLine>(lines.size())};
    for (int player = 0; player < game.names.size(); ++player) {
        if (std::ranges::none_of(lines, [&](const SheetLine *line) { return (*line)[player].score.has_value(); }))
            continue;
        part.names << game.names[player];
        for (int index = 0; index < countOf(lines); ++index)
            part.rounds[index].push_back((*lines[index])[player]);
        if (withTotals && !game.totals.empty())
            part.totals.push_back(game.totals[player]);
    }
    return part;
}

bool isUnnumbered(const SheetGame &game)
{
    return !game.isNamed && !game.fromPaper &&
           std::ranges::none_of(game.rounds, [](const SheetLine &line) { return line.front().numbered; });
}

/// Blank lines around single rows are only spacing.
void checkBlankLines(const SheetGame &game)
{
    const SheetCell *firstBreak = nullptr;
    int longBlocks = 0;
    int length = 0;
    for (const SheetLine &line : game.rounds) {
        if (line.front().underBlank && length > 0) {
            firstBreak = firstBreak ? firstBreak : &line.front();
            length = 0;
        }
        longBlocks += ++length == 2 ? 1 : 0;
    }
    if (longBlocks >= 2 && !agrees(game.totals, LineTally(game).sums))
        refuseCell(firstBreak->row, firstBreak->column,
                   Tr::tr("a blank line stands above this row, so a new game may start here."),
                   Remedy::SayWhatMakesAGame);
}

/// Where many dates have one row, a row is likely to be a whole game.
void checkLoneRows(const Sheet &sheet)
{
    const auto isDated = [](const SheetGame &game) { return isUnnumbered(game) && game.date.isValid(); };
    const auto hasOneRow = [](const SheetGame &game) { return game.rounds.size() == 1; };
    const auto longer = std::ranges::find_if_not(sheet.games, hasOneRow);
    if (longer == sheet.games.end() || !std::ranges::all_of(sheet.games, isDated) ||
        std::ranges::count_if(sheet.games, hasOneRow) * 2 < countOf(sheet.games))
        return;
    const SheetCell &second = longer->rounds[1].front();
    refuseCell(
        second.row, second.column,
        Tr::tr("many dates have only one row, so this may be a game of its own and not a round of the one above."),
        Remedy::SayWhatMakesAGame);
}

bool hasOnlyZeros(const SheetGame &game, int player)
{
    return std::ranges::all_of(game.rounds, [&](const SheetLine &line) { return line[player].score.value_or(0) == 0; });
}

std::ptrdiff_t zerosIn(const SheetLine &line)
{
    return std::ranges::count(line, 0, &SheetCell::score);
}

/// Whether most of the lines have one 0, as rounds do in which someone went out.
bool hasGoingsOut(const Sheet &sheet)
{
    qint64 lines = 0;
    qint64 withOneZero = 0;
    for (const SheetGame &game : sheet.games) {
        lines += countOf(game.rounds);
        withOneZero += std::ranges::count(game.rounds, 1, zerosIn);
    }
    return withOneZero * 3 >= lines * 2;
}

} // namespace

void partTables(Sheet &sheet, Progress &progress)
{
    std::vector<SheetGame> games;
    for (SheetGame &game : sheet.games) {
        const std::vector<int> tables =
            game.isNamed || game.fromPaper ? std::vector<int>() : tableOfEach(game, progress);
        if (std::ranges::count(tables, 0) == countOf(tables)) {
            games.push_back(std::move(game));
            continue;
        }
        std::map<int, std::vector<const SheetLine *>> linesAt;
        for (const SheetLine &line : game.rounds) {
            const auto first = std::ranges::find_if(line, [](const SheetCell &cell) { return cell.score.has_value(); });
            linesAt[tables[first - line.begin()]].push_back(&line);
        }
        auto inOrder = mapped<std::vector<std::vector<const SheetLine *>>>(
            linesAt, [](const auto &table) { return table.second; });
        std::ranges::sort(inOrder, {}, [](const auto &lines) { return lines.front(); });
        for (const auto &lines : inOrder)
            games.push_back(partOf(game, lines, true));
    }
    sheet.games = std::move(games);
}

void partRows(Sheet &sheet, const SheetReading &reading)
{
    if (!reading.options.games) {
        for (const SheetGame &game : sheet.games) {
            if (isUnnumbered(game))
                checkBlankLines(game);
        }
        checkLoneRows(sheet);
    }
    if (reading.options.games != GamesBy::Rows)
        return;
    std::vector<SheetGame> games;
    for (SheetGame &game : sheet.games) {
        if (game.isExported() || game.rounds.size() == 1) {
            games.push_back(std::move(game));
            continue;
        }
        for (const SheetLine &line : game.rounds) {
            reading.progress.stopIfCancelled();
            games.push_back(partOf(game, {&line}, false));
        }
        if (countOf(games) > maxSheetGames)
            refuseAsTooManyCells();
    }
    sheet.games = std::move(games);
}

void dropZerosOfTheAbsent(SheetGame &game)
{
    for (int player = 0; player < game.names.size(); ++player) {
        if (!hasOnlyZeros(game, player))
            continue;
        for (SheetLine &line : game.rounds)
            line[player] = {{},    line[player].row,      line[player].column,
                            false, line[player].numbered, line[player].underBlank};
    }
}

void checkZerosAreScores(const Sheet &sheet)
{
    const bool areRounds = hasGoingsOut(sheet);
    for (const SheetGame &game : sheet.games) {
        for (int player = 0; !game.isExported() && player < game.names.size(); ++player) {
            if (!hasOnlyZeros(game, player))
                continue;
            // Only one player goes out in a round.
            const auto isInDoubt = [&](const SheetLine &line) {
                return line[player].score && (zerosIn(line) > 1 || !areRounds);
            };
            if (const auto line = std::ranges::find_if(game.rounds, isInDoubt); line != game.rounds.end())
                refuseCell((*line)[player].row, (*line)[player].column,
                           Tr::tr("with nothing but 0, %1 would win this game, and may not have been there.")
                               .arg(game.names[player]),
                           Remedy::SayWhatZeroMeans);
        }
    }
}

bool holdsFinalTotals(const Sheet &sheet)
{
    const auto isOneLine = [](const SheetGame &game) {
        return !game.isExported() && game.rounds.size() == 1 && !game.rounds.front().front().numbered;
    };
    return std::ranges::all_of(sheet.games, isOneLine) && !hasGoingsOut(sheet);
}

} // namespace remi
