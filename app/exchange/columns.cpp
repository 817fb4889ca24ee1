#include "app/exchange/columns.h"

#include "model/lists.h"
#include "model/names.h"
#include "model/words.h"

namespace remi {
namespace {

bool isWords(const QString &cell)
{
    return !cell.isEmpty() && !looksNumeric(cell) && !looksLikeDate(cell);
}

bool hasScores(const GridRow &row)
{
    return std::ranges::any_of(row.cells, looksNumeric);
}

/// The first of two numbers side by side, since a lone one may be a counter.
int firstScoreColumn(const GridRow &row)
{
    int column = 0;
    while (column < row.cells.size() && !(looksNumeric(row.at(column)) && looksNumeric(row.at(column + 1))))
        ++column;
    return column;
}

bool isOwnHeader(const GridRow &row)
{
    return std::ranges::any_of(ownWordings(), [start = row.cells.mid(0, ownHeadingCount)](const OwnWording &wording) {
        return start == wording.headings;
    });
}

bool headsNames(const GridRow &row)
{
    return std::ranges::any_of(row.cells, [](const QString &cell) { return headingOf(cell) == Heading::Player; });
}

/// "Player, 1, 2, 3" heads rows of players, although it holds numbers.
bool countsRounds(const GridRow &row)
{
    int expected = 1;
    bool labelled = row.at(0).isEmpty();
    for (const QString &cell : row.cells) {
        if (scoreIn(cell) == expected)
            ++expected;
        else if (headingOf(cell) != Heading::Unknown)
            labelled = labelled || expected == 1;
        else if (!cell.isEmpty() && !(isWords(cell) && headsNames(row)))
            return false;
    }
    return labelled && expected > 2;
}

/// Words that stand over at least two of the scores in the row below.
bool heads(const GridRow &row, const GridRow &below)
{
    if (isOwnHeader(row) || (countsRounds(row) && std::ranges::any_of(below.cells, isWords)))
        return true;
    int overScores = 0;
    for (int column = 0; column < row.cells.size(); ++column)
        overScores += isWords(row.at(column)) && looksNumeric(below.at(column)) ? 1 : 0;
    return !hasScores(row) && overScores >= (headsNames(row) ? 1 : 2);
}

/// A second header row of units, such as "(points), (points)", which must not be taken for the names.
bool isUnits(const GridRow &row)
{
    QStringList words = row.cells;
    words.removeAll(QString());
    const auto bracketed =
        std::ranges::count_if(words, [](const QString &cell) { return cell.startsWith('(') || cell.startsWith('['); });
    return !hasScores(row) && words.size() >= 2 && (bracketed == words.size() || words.removeDuplicates() > 0);
}

/// What the cells of one column are, the footers aside.
struct Contents {
    int filled = 0;
    int numbers = 0;
    int dates = 0;
    /// Numbers that are one more than the one above, or start again from 1.
    int counting = 0;
    int highest = 0;
    int firstRow = 0;
    QStringList firstWords;

    [[nodiscard]] bool isScores() const { return numbers > 0 && numbers * 2 >= filled; }
    [[nodiscard]] bool isCounter(int least) const { return counting == numbers && isScores() && highest >= least; }
};

Contents contentsOf(const std::vector<const GridRow *> &rows, int column)
{
    Contents contents;
    int previous = 0;
    for (const GridRow *row : rows) {
        const QString cell = row->at(column);
        if (cell.isEmpty())
            continue;
        contents.firstRow = contents.filled++ == 0 ? row->number : contents.firstRow;
        if (looksNumeric(cell)) {
            const int number = scoreIn(cell).value_or(-1);
            ++contents.numbers;
            contents.counting +=
                number == previous + 1 || (number == 1 && previous > 1) || contents.filled + number == 1 ? 1 : 0;
            contents.highest = std::max(contents.highest, previous = number);
        } else if (looksLikeDate(cell)) {
            ++contents.dates;
        } else if (contents.firstWords.size() < 3) {
            contents.firstWords << cell;
        }
    }
    return contents;
}

/// It may start again with each game.
bool isRunningTotalOf(const std::vector<const GridRow *> &rows, int column, int scores)
{
    int above = 0;
    int additions = 0;
    for (const GridRow *row : rows) {
        const auto total = scoreIn(row->at(column));
        const int score = scoreIn(row->at(scores)).value_or(0);
        if (total && total != above + score && total != score)
            return false;
        additions += above != 0 && score != 0 && total == above + score ? 1 : 0;
        above = total.value_or(above);
    }
    return additions >= 2;
}

bool isRowSumOf(const std::vector<const GridRow *> &rows, int column, const std::vector<int> &scores)
{
    int telling = 0;
    for (const GridRow *row : rows) {
        qint64 sum = 0;
        for (const int other : scores)
            sum += scoreIn(row->at(other)).value_or(0);
        if (scoreIn(row->at(column)) != sum)
            return false;
        telling += sum != 0 ? 1 : 0;
    }
    return scores.size() >= 2 && telling >= 3;
}

class Classifier
{
public:
    Classifier(const Block &block, const SheetOptions &options) : m_header(block.header), m_options(options)
    {
        qsizetype width = m_header.cells.size();
        for (const GridRow &row : block.rows) {
            if (hasScores(row) && footerKind(row, {firstScoreColumn(row)}) == Heading::Unknown) {
                m_rows.push_back(&row);
                width = std::max(width, row.cells.size());
            }
        }
        for (int column = 0; column < width; ++column)
            m_contents.push_back(contentsOf(m_rows, column));
    }

    Columns classify()
    {
        m_columns.names = namesColumn();
        for (int column = 0; column < countOf(m_contents); ++column) {
            if (column != m_columns.names)
                place(column);
        }
        for (const QString &name : m_columns.names ? QStringList() : m_options.players)
            require(name);
        if (!m_options.gameColumn.isEmpty())
            m_columns.gameKeys = {require(m_options.gameColumn)};
        if (m_columns.names && m_columns.round)
            refuseSheet(
                m_header.number, *m_columns.round,
                Tr::tr(
                    "the sheet has a row for each player in each round. Remi reads a column for each player, or a row for each player with a column for each round."));
        return m_columns;
    }

private:
    int require(const QString &heading) const
    {
        for (int column = 0; column < m_header.cells.size(); ++column) {
            if (nameKey(undefused(m_header.at(column))) == nameKey(heading))
                return column;
        }
        refuseSheet(m_header.number, 0, Tr::tr("no heading in this row is “%1”.").arg(heading));
    }

    std::optional<int> namesColumn() const
    {
        const bool headsRounds = std::ranges::all_of(m_header.cells, [](const QString &cell) {
            return cell.isEmpty() || namesARound(cell) || headingOf(cell) != Heading::Unknown;
        });
        for (int column = 0; column < countOf(m_contents); ++column) {
            const Contents &contents = m_contents[column];
            const Heading heading = headingOf(m_header.at(column));
            const bool names = contents.numbers == 0 && contents.firstWords.size() >= 2 &&
                               !std::ranges::all_of(contents.firstWords, namesARound);
            if (names && (heading == Heading::Player ||
                          (headsRounds && (m_header.at(column).isEmpty() || heading == Heading::Round))))
                return column;
        }
        return std::nullopt;
    }

    void place(int column)
    {
        const QString heading = m_header.at(column);
        const Contents &contents = m_contents[column];
        const bool chosen = !m_columns.names && contains(keysOfPlayers(), nameKey(undefused(heading)));
        if (chosen)
            return m_columns.scores.push_back(column);
        if (contents.filled == 0)
            return;

        const Heading kind = headingOf(heading);
        const bool first = m_columns.scores.empty() && !m_columns.round;
        const bool keysGames = !heading.isEmpty() && nameKey(heading) == nameKey(m_options.gameColumn);
        if (!m_columns.date && (kind == Heading::Date || contents.dates * 2 > contents.filled)) {
            m_columns.date = column;
            m_columns.gameKeys.push_back(column);
        } else if (kind == Heading::Game || keysGames) {
            m_columns.gameKeys.push_back(column);
        } else if (kind == Heading::Total) {
            m_columns.total = column;
        } else if (m_columns.names) {
            placeBesideNames(column, kind);
        } else if (kind == Heading::Round || (first && heading.isEmpty() && contents.isCounter(1))) {
            m_columns.round = column;
        } else if (kind != Heading::Unknown || !contents.isScores() || !m_options.players.isEmpty() ||
                   contents.isCounter(first ? 3 : 5) || holdsSums(column)) {
            if (!heading.isEmpty())
                m_columns.ignored << heading;
        } else if (heading.isEmpty()) {
            refuseSheet(contents.firstRow, column,
                        Tr::tr("this number has no heading above it. Name the players' columns with --players."));
        } else {
            m_columns.scores.push_back(column);
        }
    }

    /// "Ana total", or under any heading the running total of the column before, or the sum of the row.
    bool holdsSums(int column) const
    {
        const QString heading = m_header.at(column);
        if (headingOf(heading.section(' ', 0, 0)) == Heading::Total ||
            headingOf(heading.section(' ', -1)) == Heading::Total)
            return true;
        const std::vector<int> &before = m_columns.scores;
        return !before.empty() &&
               (isRunningTotalOf(m_rows, column, before.back()) || isRowSumOf(m_rows, column, before));
    }

    void placeBesideNames(int column, Heading kind)
    {
        const QString heading = m_header.at(column);
        if (kind == Heading::Round && !m_contents[column].isCounter(2))
            m_columns.round = column;
        else if (kind == Heading::Unknown && column > *m_columns.names && m_contents[column].isScores() &&
                 (!m_columns.total || m_columns.scores.empty() || namesARound(heading)))
            m_columns.scores.push_back(column);
        else if (!heading.isEmpty())
            m_columns.ignored << heading;
    }

    QStringList keysOfPlayers() const
    {
        QStringList keys;
        std::ranges::transform(m_options.players, std::back_inserter(keys), nameKey);
        return keys;
    }

    const GridRow &m_header;
    const SheetOptions &m_options;
    /// Those with scores, the footers aside.
    std::vector<const GridRow *> m_rows;
    std::vector<Contents> m_contents;
    Columns m_columns;
};

} // namespace

Heading footerKind(const GridRow &row, const std::vector<int> &scoreColumns)
{
    // A label stands before the numbers; a note after them may well begin with "total".
    bool beforeScores = true;
    for (int column = 0; column < row.cells.size(); ++column) {
        beforeScores = beforeScores && !contains(scoreColumns, column);
        const QString cell = row.at(column);
        if (!isWords(cell))
            continue;
        const Heading kind = headingOf(cell);
        if (kind == Heading::Total || (beforeScores && headingOf(cell.section(' ', 0, 0)) == Heading::Total))
            return Heading::Total;
        if (beforeScores && kind == Heading::Summary)
            return kind;
    }
    return Heading::Unknown;
}

std::vector<Block> findBlocks(const Grid &grid)
{
    std::vector<Block> blocks;
    for (auto row = grid.begin(); row != grid.end(); ++row) {
        const bool ownBefore = !blocks.empty() && isOwnHeader(blocks.back().header);
        // "Winner, Ana, Bo" under the scores is no header.
        const bool footer =
            !blocks.empty() && headingOf(row->at(0)) == Heading::Other && row->at(0) != blocks.back().header.at(0);
        const auto below = row + (grid.end() - row > 2 && isUnits(row[1]) && heads(*row, row[2]) ? 2 : 1);
        const bool underHeader = !blocks.empty() && blocks.back().rows.empty();
        if (!ownBefore && !footer && !underHeader && below != grid.end() && heads(*row, *below))
            blocks.push_back({*row, {row + 1, 0}});
        else if (!blocks.empty())
            blocks.back().rows = {blocks.back().rows.data(), blocks.back().rows.size() + 1};
        else if (std::ranges::count_if(row->cells, looksNumeric) >= 2)
            // No header, so each row must name its player.
            blocks.push_back({{row->number, {"Player"}}, {row, 1}});
    }
    return blocks;
}

Columns classifyColumns(const Block &block, const SheetOptions &options)
{
    if (!isOwnHeader(block.header) || !options.players.isEmpty())
        return Classifier(block, options).classify();
    Columns own{.date = 2, .round = 4, .rules = 3, .uuid = 1, .gameKeys = {0, 1}};
    for (int column = ownHeadingCount; column < block.header.cells.size(); ++column) {
        const auto anyCell = [&](auto is) {
            return std::ranges::any_of(block.rows, [&](const GridRow &row) { return is(row.at(column)); });
        };
        // Notes that the user has added.
        if (!anyCell(looksNumeric) && anyCell(isWords))
            own.ignored << block.header.at(column);
        else
            own.scores.push_back(column);
    }
    return own;
}

} // namespace remi
