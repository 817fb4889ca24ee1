#include "app/exchange/blockreader.h"
#include "app/exchange/ownsheet.h"
#include "app/exchange/sheetparting.h"
#include "app/exchange/sheetsums.h"
#include "app/exchange/standings.h"
#include "model/base/lists.h"
#include "model/players/names.h"

#include <ranges>

namespace remi {
namespace {

using ClassifiedBlocks = std::vector<std::pair<Block, Columns>>;

/// One order holds for the whole sheet, so a late 13/4 settles an early 3/4.
Task<DateOrder> dateOrderOf(const ClassifiedBlocks &blocks, Progress &progress)
{
    std::optional<SheetCell> ambiguous;
    for (const auto &[block, columns] : blocks) {
        if (!columns.date)
            continue;
        // Most rows repeat the date above them.
        QString above;
        for (const GridRow &row : block.rows) {
            co_await progress.checkpoint();
            const QString &text = row.at(*columns.date);
            if (std::exchange(above, text) == text)
                continue;
            const QDate dayFirst = dateIn(text, DateOrder::DayFirst);
            const QDate monthFirst = dateIn(text, DateOrder::MonthFirst);
            if (dayFirst.isValid() != monthFirst.isValid())
                co_return dayFirst.isValid() ? DateOrder::DayFirst : DateOrder::MonthFirst;
            if (dayFirst != monthFirst && !ambiguous)
                ambiguous = {{}, row.number, *columns.date};
        }
    }
    if (ambiguous)
        refuseCell(ambiguous->row, ambiguous->column, Tr::tr("this date could have the day or the month first."),
                   Remedy::PickDateOrder);
    co_return DateOrder::DayFirst;
}

/// Drops those who did not play, and joins two columns that spell one name in two ways.
void tidy(SheetGame &game, Progress &progress)
{
    std::erase_if(game.rounds, [](const SheetLine &line) {
        return filledIn(line) == 0 || onlyDashes(std::ranges::count_if(line, &SheetCell::dash), filledIn(line));
    });
    const QStringList names = std::exchange(game.names, {});
    const std::vector<SheetLine> rounds = std::exchange(game.rounds, std::vector<SheetLine>(game.rounds.size()));
    const SheetLine totals = std::exchange(game.totals, {});
    QHash<QString, int> placeOf;
    for (int player = 0; player < names.size(); ++player) {
        progress.stopIfCancelled();
        if (std::ranges::none_of(rounds, [&](const SheetLine &line) { return line[player].score.has_value(); }))
            continue;
        const QString key = nameKey(names[player]);
        const int twin = placeOf.value(key, -1);
        if (twin < 0) {
            placeOf[key] = countOf(game.names);
            game.names << names[player];
        }
        for (int round = 0; round < countOf(rounds); ++round) {
            const SheetCell &cell = rounds[round][player];
            SheetLine &line = game.rounds[round];
            if (twin < 0)
                line.push_back(cell);
            else if (cell.score && std::exchange(line[twin], cell).score)
                refuseCell(cell.row, cell.column, Tr::tr("%1 has two scores in this round.").arg(names[player]));
        }
        if (!totals.empty() && twin < 0)
            game.totals.push_back(totals[player]);
        else if (!totals.empty())
            game.totals[twin].score.reset();
    }
}

/// Each block has its own players, so a name that the user gave need only head a column in one of them.
void checkNamedPlayersExist(const ClassifiedBlocks &blocks, const SheetReading &reading)
{
    if (reading.options.players.isEmpty() || blocks.empty())
        return;
    QSet<QString> found;
    for (const auto &[block, columns] : blocks) {
        reading.progress.stopIfCancelled();
        if (columns.names)
            return;
        for (const int column : columns.scores)
            found << headingKey(block.header.at(column));
    }
    for (const QString &name : reading.options.players) {
        if (!found.contains(headingKey(name)))
            refuseCell(blocks.front().first.header.number, 0,
                       Tr::tr("no heading in this row is “%1”.").arg(name.trimmed()), Remedy::NamePlayers);
    }
}

/// Returns only the blocks that have scores to read.
Task<ClassifiedBlocks> classifyBlocks(const Grid &grid, SheetReading &reading)
{
    ClassifiedBlocks blocks;
    std::optional<SheetPreview> firstWithScores;
    if (!grid.empty())
        reading.preview.show(grid.front(), std::span(grid).subspan(1));
    const std::vector<Block> found = co_await findBlocks(grid, reading);
    for (const Block &block : found) {
        Columns columns = co_await classifyColumns(block, reading);
        if (!firstWithScores && !columns.scores.empty())
            firstWithScores = reading.preview;
        blocks.emplace_back(block, std::move(columns));
    }
    reading.preview = firstWithScores.value_or(reading.preview);
    checkNamedPlayersExist(blocks, reading);
    const auto hasPlayers = [](const std::pair<Block, Columns> &classified) {
        return classified.second.scores.size() >= (classified.second.names ? 1U : 2U);
    };
    reading.foundNoScores = std::ranges::none_of(blocks, hasPlayers);
    std::erase_if(blocks, [&](const std::pair<Block, Columns> &classified) {
        const auto &[block, columns] = classified;
        if (hasPlayers(classified))
            return false;
        if (columns.scores.empty() && !reading.options.players.isEmpty())
            reading.warnings
                << Tr::tr("The table at row %1 has none of the players, and is left out.").arg(block.header.number);
        else if (!block.rows.empty())
            refuseCell(
                block.header.number, 0,
                Tr::tr(
                    "Remi finds no two players here. It needs their names above columns of scores, or at the start of rows."));
        return true;
    });
    co_return blocks;
}

} // namespace

SheetReading::SheetReading(const SheetOptions &chosen, Progress &work) : options(chosen), progress(work)
{
    std::ranges::transform(options.players, std::back_inserter(m_playerKeys), headingKey);
    for (const ColumnChoice &choice : options.columns) {
        if (choice.role == ColumnRole::Player && !choice.heading.isEmpty())
            m_playerKeys << headingKey(choice.heading);
    }
}

bool SheetReading::namesPlayer(const QString &cell) const
{
    return !m_playerKeys.isEmpty() && !cell.isEmpty() && m_playerKeys.contains(headingKey(cell));
}

bool SheetReading::namesGameColumn(const QString &heading) const
{
    return !options.gameColumn.isEmpty() && !heading.isEmpty() && headingKey(heading) == headingKey(options.gameColumn);
}

std::optional<ColumnRole> SheetReading::chosenRole(int column, const QString &heading) const
{
    for (const ColumnChoice &choice : options.columns) {
        if (headingKey(choice.heading) == headingKey(heading) && (!heading.isEmpty() || choice.column == column))
            return choice.role;
    }
    return std::nullopt;
}

QString headingKey(const QString &cell)
{
    return nameKey(undefused(cell).simplified());
}

Task<Sheet> readSheet(const Grid &grid, SheetReading &reading)
{
    Sheet sheet;
    // This is what an export of games with no rounds looks like.
    if (grid.size() == 1 && isOwnHeader(grid.front())) {
        reading.warnings << Tr::tr("No round was played in the games of this export.");
        co_return sheet;
    }

    reading.foundNoScores = !grid.empty() && isStandingsHeader(grid.front());
    if (reading.foundNoScores)
        refuseFile(Tr::tr("This table holds places and prizes, and no rounds. Import the export that has the rounds."));
    const ClassifiedBlocks blocks = co_await classifyBlocks(grid, reading);
    std::optional<DateOrder> order = reading.options.dateOrder;
    if (!order)
        order = co_await dateOrderOf(blocks, reading.progress);
    BlockReader reader(reading, *order);
    reading.progress.beginStage(0.25);
    for (const auto &[block, columns] : blocks) {
        co_await reader.read(block, columns, grid.back().number);
        sheet.ignoredColumns << columns.ignored;
    }
    sheet.ignoredColumns.removeDuplicates();
    sheet.games = reader.takeGames();
    for (SheetGame &game : sheet.games) {
        co_await reading.progress.checkpoint();
        if (reading.options.zero == Zero::Absent && !game.isExported())
            dropZerosOfTheAbsent(game);
        if (!game.fromPaper)
            tidy(game, reading.progress);
    }
    std::erase_if(sheet.games, [](const SheetGame &game) { return game.rounds.empty() && !game.fromPaper; });
    reading.foundNoScores = sheet.games.empty();
    if (reading.foundNoScores)
        refuseFile(
            Tr::tr("Remi finds no scores. It needs players' names above columns of numbers, or at the start of rows."));
    partTables(sheet, reading.progress);
    co_await reconcileTotals(sheet, reading);
    co_return sheet;
}

} // namespace remi
