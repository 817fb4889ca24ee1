#include "app/exchange/blocks.h"

#include "app/exchange/ownsheet.h"
#include "model/base/lists.h"

namespace remi {
namespace {

bool hasNumbers(const GridRow &row)
{
    return std::ranges::any_of(row.cells, looksNumeric, &GridCell::text);
}

bool headsNames(const GridRow &row)
{
    return std::ranges::any_of(row.cells, [](const GridCell &cell) { return headingOf(cell.text) == Heading::Player; });
}

/// "Player, 1, 2, 3" heads rows of players, although it holds numbers.
bool countsRounds(const GridRow &row)
{
    int expected = 1;
    bool labelled = row.at(0).isEmpty();
    std::optional<bool> namesAreHeaded;
    for (const auto &[column, text] : row.cells) {
        if (scoreIn(text) == expected) {
            ++expected;
        } else if (looksNumeric(text)) {
            return false;
        } else if (headingOf(text) != Heading::Unknown) {
            labelled = labelled || expected == 1;
        } else {
            if (!namesAreHeaded)
                namesAreHeaded = headsNames(row);
            if (!isWords(text) || !*namesAreHeaded)
                return false;
        }
    }
    return labelled && expected > 2;
}

/// Returns the columns in which `row` has words and `below` has a number.
std::vector<int> wordsOverNumbers(const GridRow &row, const GridRow &below)
{
    std::vector<int> columns;
    for (const auto &[column, text] : row.cells) {
        if (isWords(text) && looksNumeric(below.at(column)))
            columns.push_back(column);
    }
    return columns;
}

bool heads(const GridRow &row, const GridRow &below)
{
    if (countsRounds(row) && std::ranges::any_of(below.cells, isWords, &GridCell::text))
        return true;
    const auto isADateOverANumber = [&](const GridCell &cell) {
        return looksLikeDate(cell.text) && looksNumeric(below.at(cell.column));
    };
    if (std::ranges::count_if(row.cells, isADateOverANumber) >= 2 && !hasNumbers(row) && headsNames(row))
        return true;
    const auto isAName = [](const GridCell &cell) { return isWords(cell.text) && !marksAbsence(cell.text); };
    const size_t headed =
        hasNumbers(row) || std::ranges::none_of(row.cells, isAName) ? 0 : wordsOverNumbers(row, below).size();
    return headed >= 2 || (headed == 1 && headsNames(row));
}

/// A row with the names that the user gave is a header, whatever else it holds.
bool headsNamedPlayers(const GridRow &row, const GridRow &below, const SheetReading &reading)
{
    const auto isNamed = [&](int column) { return reading.namesPlayer(row.at(column)); };
    return !reading.options.players.isEmpty() && std::ranges::any_of(wordsOverNumbers(row, below), isNamed) &&
           std::ranges::count_if(row.cells, isNamed, &GridCell::column) >= 2;
}

/// Recognises a second header row of units, such as "(points), (points)", which must not be taken for the names.
bool isUnits(const GridRow &row)
{
    if (hasNumbers(row) || row.cells.size() < 2)
        return false;
    auto words = mapped<QStringList>(row.cells, &GridCell::text);
    const auto isBracketed = [](const QString &cell) { return cell.startsWith('(') || cell.startsWith('['); };
    return std::ranges::all_of(words, isBracketed) || words.removeDuplicates() > 0;
}

[[noreturn]] void askIfHeader(const GridRow &row, int column)
{
    refuseCell(row.number, column,
               Tr::tr("these words stand above numbers, but Remi cannot tell whether they name the players."),
               Remedy::NamePlayers);
}

/// Passing over a header would make players of whatever labels the rows below it have.
void checkNotAHeader(const GridRow &row, const GridRow &below)
{
    const std::vector<int> headed = wordsOverNumbers(row, below);
    const bool twoWordsOverALabelledPair = headed == std::vector{1} && row.width() == 2 && isWords(row.at(0)) &&
                                           below.width() == 3 && looksNumeric(below.at(2));
    if (headed.size() >= 2 || twoWordsOverALabelledPair)
        askIfHeader(row, headed.front());
}

/// Whether a column holds words or consecutive numbers, as the labels of rows do and scores do not.
bool holdsLabels(const Block &block, int column, Progress &progress)
{
    int rows = 0;
    int words = 0;
    int steps = 0;
    std::optional<int> above;
    for (const GridRow &row : block.rows) {
        progress.stopIfCancelled();
        if (!isScoreRow(row))
            continue;
        const QString &cell = row.at(column);
        const auto number = scoreIn(cell);
        ++rows;
        words += !cell.isEmpty() && !looksNumeric(cell) ? 1 : 0;
        steps += number && above && (*number == *above + 1 || (*number == 1 && *above > 1)) ? 1 : 0;
        above = number;
    }
    return words == rows || (rows >= 2 && steps == rows - 1);
}

/// Some programs, such as R, give each row a label and write no heading above the labels. That shows when labels
/// stand under the name of a round, or of a player whom the user has named.
void alignHeader(Block &block, SheetReading &reading)
{
    std::vector<GridCell> &headings = block.header.cells;
    const bool ofRounds = std::ranges::all_of(headings, namesARound, &GridCell::text) && headings.front().column == 0;
    const auto first = std::ranges::find_if(
        headings, [&](const GridCell &cell) { return ofRounds || reading.namesPlayer(cell.text); });
    if (first == headings.end() || !isOneHeadingShort(block, reading.progress))
        return;
    if (!holdsLabels(block, first->column, reading.progress)) {
        reading.warnings << Tr::tr("Row %1 has one heading too few, so the last column is left out. Check the totals.")
                                .arg(block.header.number);
        return;
    }
    for (GridCell &heading : headings)
        ++heading.column;
    reading.warnings << Tr::tr("Row %1 has one heading too few, so the first column is read as the rows' labels.")
                            .arg(block.header.number);
}

} // namespace

Heading footerKind(const GridRow &row, int firstScoreColumn, std::optional<int> notALabel)
{
    for (const auto &[column, text] : row.cells) {
        if (column == notALabel || !isWords(text))
            continue;
        // A label stands before the numbers. A note after them may well begin with "total".
        const bool beforeScores = column < firstScoreColumn;
        const Heading kind = headingOf(text);
        if (kind == Heading::Total || (beforeScores && headingOf(text.left(text.indexOf(' '))) == Heading::Total))
            return Heading::Total;
        if (beforeScores && kind == Heading::Summary)
            return kind;
    }
    return Heading::Unknown;
}

bool isScoreRow(const GridRow &row)
{
    // The scores start at two numbers side by side, since a lone one may be a counter.
    const auto pair = std::ranges::adjacent_find(row.cells, [](const GridCell &left, const GridCell &right) {
        return right.column == left.column + 1 && looksNumeric(left.text) && looksNumeric(right.text);
    });
    return hasNumbers(row) && footerKind(row, pair == row.cells.end() ? row.width() : pair->column) == Heading::Unknown;
}

bool isOneHeadingShort(const Block &block, Progress &progress)
{
    size_t longer = 0;
    for (const GridRow &row : block.rows) {
        progress.stopIfCancelled();
        if (row.width() > block.header.width() + 1)
            return false;
        longer += row.width() > block.header.width() ? 1 : 0;
    }
    return longer * 2 > block.rows.size();
}

Task<std::vector<Block>> findBlocks(const Grid &grid, SheetReading &reading)
{
    std::vector<Block> blocks;
    const auto startsABlock = [&](Grid::const_iterator row, Grid::const_iterator below) {
        if (isOwnHeader(*row))
            return true;
        if (!blocks.empty()) {
            const Block &open = blocks.back();
            if (open.rows.empty() || isOwnHeader(open.header))
                return false;
            // "Winner, Ana, Bo" under the scores is a footer.
            const Heading label = isWords(row->at(0)) ? headingOf(row->at(0)) : Heading::Unknown;
            if (contains(std::array{Heading::Other, Heading::Table, Heading::Winner}, label) &&
                row->at(0) != open.header.at(0))
                return false;
        }
        return below != grid.end() && (heads(*row, *below) || headsNamedPlayers(*row, *below, reading));
    };
    for (auto row = grid.begin(); row != grid.end(); ++row) {
        co_await reading.progress.checkpoint();
        const auto below = row + (grid.end() - row > 2 && isUnits(row[1]) && heads(*row, row[2]) ? 2 : 1);
        if (startsABlock(row, below)) {
            blocks.push_back({*row, {row + 1, 0}});
        } else if (!blocks.empty()) {
            blocks.back().rows = {blocks.back().rows.data(), blocks.back().rows.size() + 1};
        } else {
            // A title may stand above a header that holds numbers, such as "Name, 1, 2".
            if (below != grid.end() && reading.options.players.isEmpty() && !startsABlock(below, below + 1))
                checkNotAHeader(*row, *below);
            // With no header, each row must name its player.
            if (std::ranges::count_if(row->cells, looksNumeric, &GridCell::text) >= 2)
                blocks.push_back({{row->number, {{0, "Player"}}}, {row, 1}});
        }
        if (countOf(blocks) > maxSheetGames)
            refuseAsTooManyCells();
    }
    for (Block &block : blocks) {
        if (!isOwnHeader(block.header))
            alignHeader(block, reading);
    }
    co_return blocks;
}

} // namespace remi
