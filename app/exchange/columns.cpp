#include "app/exchange/columns.h"

#include "app/exchange/ownsheet.h"
#include "model/base/lists.h"

namespace remi {
namespace {

/// Counts the kinds of cells in one column, leaving out the footers.
struct Contents {
    int filled = 0;
    int numbers = 0;
    int dates = 0;
    /// Counts the numbers that are one more than the one above, or that start again from 1.
    int counting = 0;
    int highest = 0;
    int latest = 0;
    int firstRow = 0;
    QStringList firstWords;

    void add(int row, const QString &cell)
    {
        firstRow = filled++ == 0 ? row : firstRow;
        if (looksNumeric(cell)) {
            const int number = scoreIn(cell).value_or(-1);
            ++numbers;
            counting += number == latest + 1 || (number == 1 && latest > 1) || filled + number == 1 ? 1 : 0;
            highest = std::max(highest, latest = number);
        } else if (looksLikeDate(cell)) {
            ++dates;
        } else if (firstWords.size() < 3) {
            firstWords << cell;
        }
    }

    [[nodiscard]] bool isScores() const { return numbers > 0 && numbers * 2 >= filled; }
    [[nodiscard]] bool isCounter(int least) const { return counting == numbers && isScores() && highest >= least; }
};

class Classifier
{
public:
    Classifier(const Block &block, SheetReading &reading)
        : m_block(block), m_header(block.header), m_reading(reading), m_contents(m_header.width())
    {
    }

    Task<Columns> classify()
    {
        for (const GridRow &row : m_block.rows) {
            co_await m_reading.progress.checkpoint();
            if (!isScoreRow(row))
                continue;
            m_rows.push_back(&row);
            m_contents.resize(std::max(countOf(m_contents), row.width()));
            for (const auto &[column, text] : row.cells)
                m_contents[column].add(row.number, text);
        }
        m_rowSums.resize(m_rows.size());

        m_columns.names = namesColumn();
        for (int column = 0; column < countOf(m_contents); ++column) {
            co_await m_reading.progress.checkpoint();
            if (column != m_columns.names)
                place(column);
        }
        if (m_columns.names && m_columns.round)
            refuseCell(
                m_header.number, *m_columns.round,
                Tr::tr(
                    "the sheet has a row for each player in each round. Remi reads a column for each player, or a row for each player with a column for each round."));
        if (!m_columns.names && !playersAreNamed())
            co_await checkAllArePlayers(m_header, m_rows, m_columns.scores, m_reading.progress);
        if (!m_reading.options.gameColumn.isEmpty() && !m_columns.scores.empty())
            m_columns.gameKeys = {chosenGameColumn()};
        co_return m_columns;
    }

private:
    bool playersAreNamed() const { return !m_reading.options.players.isEmpty(); }

    int chosenGameColumn() const
    {
        for (const auto &[column, heading] : m_header.cells) {
            if (m_reading.namesGameColumn(heading))
                return column;
        }
        refuseCell(m_header.number, 0, Tr::tr("no heading in this row is “%1”.").arg(m_reading.options.gameColumn),
                   Remedy::PickGameColumn);
    }

    std::optional<int> namesColumn() const
    {
        const bool headsRounds = std::ranges::all_of(m_header.cells, [](const GridCell &cell) {
            return namesARound(cell.text) || headingOf(cell.text) != Heading::Unknown;
        });
        for (int column = 0; column < countOf(m_contents); ++column) {
            const Contents &contents = m_contents[column];
            if (contents.numbers > 0 || contents.firstWords.size() < 2 ||
                std::ranges::all_of(contents.firstWords, namesARound))
                continue;
            const Heading heading = headingOf(m_header.at(column));
            if (heading == Heading::Player ||
                (headsRounds && (m_header.at(column).isEmpty() || heading == Heading::Round)))
                return column;
        }
        return std::nullopt;
    }

    void place(int column)
    {
        const QString &heading = m_header.at(column);
        const Contents &contents = m_contents[column];
        if (!m_columns.names && m_reading.namesPlayer(heading))
            return m_columns.scores.push_back(column);
        if (contents.filled == 0)
            return;

        const Heading kind = headingOf(heading);
        const bool first = m_columns.scores.empty() && !m_columns.round;
        if (kind == Heading::RoundCount && !contents.isCounter(2))
            m_columns.roundCount = column;
        if (!m_columns.date && (kind == Heading::Date || contents.dates * 2 > contents.filled)) {
            m_columns.date = column;
            m_columns.gameKeys.push_back(column);
        } else if (kind == Heading::Game || m_reading.namesGameColumn(heading)) {
            m_columns.gameKeys.push_back(column);
        } else if (kind == Heading::Total) {
            m_columns.total = column;
        } else if (m_columns.names) {
            placeBesideNames(column, kind);
        } else if (kind == Heading::Round || (first && heading.isEmpty() && contents.isCounter(1))) {
            m_columns.round = column;
        } else if (kind != Heading::Unknown || !contents.isScores() || playersAreNamed() ||
                   contents.isCounter(first ? 3 : 5) || holdsSums(column)) {
            ignore(heading);
        } else if (heading.isEmpty()) {
            askAboutUnheaded(column);
        } else {
            addPlayer(column);
        }
    }

    void ignore(const QString &heading)
    {
        if (!heading.isEmpty())
            m_columns.ignored << heading.simplified();
    }

    void addPlayer(int column)
    {
        m_columns.scores.push_back(column);
        for (size_t index = 0; index < m_rows.size(); ++index) {
            m_reading.progress.stopIfCancelled();
            m_rowSums[index] += scoreIn(m_rows[index]->at(column)).value_or(0);
        }
    }

    [[noreturn]] void askAboutUnheaded(int column) const
    {
        const Remedy remedy = m_header.cells.size() >= 2 ? Remedy::NamePlayers : Remedy::None;
        if (column == m_header.width() && isOneHeadingShort(m_block, m_reading.progress))
            refuseCell(m_contents[column].firstRow, column,
                       Tr::tr("the rows have one cell more than the header, so the first or the last has no heading."),
                       remedy);
        refuseCell(m_contents[column].firstRow, column, Tr::tr("this number has no heading above it."), remedy);
    }

    /// A column holds sums if it is headed like "Ana total", or if it adds up the column before it or its own row.
    bool holdsSums(int column) const
    {
        const QString &heading = m_header.at(column);
        if (headingOf(heading.section(' ', 0, 0)) == Heading::Total ||
            headingOf(heading.section(' ', -1)) == Heading::Total)
            return true;
        return !m_columns.scores.empty() && (isRunningTotalOf(column, m_columns.scores.back()) || isRowSum(column));
    }

    /// A running total may start again with each game.
    bool isRunningTotalOf(int column, int scores) const
    {
        int above = 0;
        int additions = 0;
        for (const GridRow *row : m_rows) {
            m_reading.progress.stopIfCancelled();
            const auto total = scoreIn(row->at(column));
            if (!total)
                continue;
            const int score = scoreIn(row->at(scores)).value_or(0);
            if (total != above + score && total != score)
                return false;
            additions += above != 0 && score != 0 && total == above + score ? 1 : 0;
            above = *total;
        }
        return additions >= 2;
    }

    bool isRowSum(int column) const
    {
        int telling = 0;
        for (size_t index = 0; index < m_rows.size(); ++index) {
            m_reading.progress.stopIfCancelled();
            if (scoreIn(m_rows[index]->at(column)) != m_rowSums[index])
                return false;
            telling += m_rowSums[index] != 0 ? 1 : 0;
        }
        return m_columns.scores.size() >= 2 && telling >= 3;
    }

    void placeBesideNames(int column, Heading kind)
    {
        const QString &heading = m_header.at(column);
        if (kind == Heading::Round && !m_contents[column].isCounter(2))
            m_columns.round = column;
        else if (kind == Heading::Unknown && m_contents[column].isScores() &&
                 (namesARound(heading) ||
                  (column > *m_columns.names && (!m_columns.total || m_columns.scores.empty()))))
            m_columns.scores.push_back(column);
        else
            ignore(heading);
    }

    const Block &m_block;
    const GridRow &m_header;
    SheetReading &m_reading;
    ScoreRows m_rows;
    /// For each of m_rows, this holds the sum of the players' columns that have been found so far.
    std::vector<qint64> m_rowSums;
    std::vector<Contents> m_contents;
    Columns m_columns;
};

Task<Columns> ownColumns(const Block &block, Progress &progress)
{
    const int width = block.header.width();
    std::vector<bool> hasNumbers(width, false);
    std::vector<bool> hasWords(width, false);
    for (const GridRow &row : block.rows) {
        co_await progress.checkpoint();
        for (const auto &[column, text] : row.cells) {
            if (column >= FirstPlayerColumn && column < width && !hasNumbers[column]) {
                hasNumbers[column] = looksNumeric(text);
                hasWords[column] = hasWords[column] || isWords(text);
            }
        }
    }
    Columns own{.date = DateColumn,
                .round = RoundColumn,
                .rules = RulesColumn,
                .uuid = IdColumn,
                .gameKeys = {GameColumn, IdColumn}};
    for (int column = FirstPlayerColumn; column < width; ++column) {
        // A column of words alone holds notes that the user has added.
        if (hasWords[column] && !hasNumbers[column])
            own.ignored << block.header.at(column);
        else
            own.scores.push_back(column);
    }
    co_return own;
}

} // namespace

Task<Columns> classifyColumns(const Block &block, SheetReading &reading)
{
    if (reading.options.players.isEmpty() && isOwnHeader(block.header))
        co_return co_await ownColumns(block, reading.progress);
    Classifier classifier(block, reading);
    co_return co_await classifier.classify();
}

} // namespace remi
