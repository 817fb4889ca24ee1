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

void showRoles(const Columns &columns, SheetPreview &preview)
{
    for (const int column : columns.scores)
        preview.setRole(column, columns.names ? ColumnRole::Scores : ColumnRole::Player);
    for (const int column : columns.gameKeys)
        preview.setRole(column, ColumnRole::Game);
    for (const auto &[column, role] : {std::pair(columns.names, ColumnRole::Names),
                                       {columns.total, ColumnRole::Total},
                                       {columns.date, ColumnRole::Date},
                                       {columns.round, ColumnRole::Round},
                                       {columns.rules, ColumnRole::Game}}) {
        if (column)
            preview.setRole(*column, role);
    }
}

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
            for (const auto &[column, text] : row.cells) {
                if (!marksAbsence(text))
                    m_contents[column].add(row.number, text);
            }
        }
        m_rowSums.resize(m_rows.size());

        m_columns.names = namesColumn();
        // A question about one column waits until the others are placed, so that the preview shows them all.
        std::optional<int> unheaded;
        for (int column = 0; column < countOf(m_contents); ++column) {
            co_await m_reading.progress.checkpoint();
            if (column != m_columns.names && !place(column) && !unheaded)
                unheaded = column;
        }
        if (m_columns.names)
            settleScoresBesideNames();
        showRoles(m_columns, m_reading.preview);
        if (unheaded)
            askAboutUnheaded(*unheaded);
        if (m_columns.names && m_columns.round && m_columns.scores.size() > 1)
            refuseCell(
                m_header.number, m_columns.scores[1],
                Tr::tr(
                    "each row is of one player in one round, but has several numbers. Head the one that counts “Score”."));
        const auto isChosen = [&](int column) { return chosenRole(column).has_value(); };
        if (!m_columns.names && !playersAreNamed() && std::ranges::none_of(m_columns.scores, isChosen))
            checkWinnersArePlayers(m_header, m_rows, m_columns);
        if (!m_columns.names && !playersAreNamed())
            co_await checkAllArePlayers(m_header, m_rows, m_columns.scores, m_reading);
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

    std::optional<ColumnRole> chosenRole(int column) const { return m_reading.chosenRole(column, m_header.at(column)); }

    std::optional<int> namesColumn() const
    {
        for (int column = 0; column < countOf(m_contents); ++column) {
            if (chosenRole(column) == ColumnRole::Names)
                return column;
        }
        const bool headsRounds = std::ranges::all_of(m_header.cells, [](const GridCell &cell) {
            return namesARound(cell.text) || headingOf(cell.text) != Heading::Unknown;
        });
        for (int column = 0; column < countOf(m_contents); ++column) {
            const Contents &contents = m_contents[column];
            if (chosenRole(column) || contents.numbers > 0 || contents.firstWords.size() < 2 ||
                std::ranges::all_of(contents.firstWords, namesARound))
                continue;
            const Heading heading = headingOf(m_header.at(column));
            if (heading == Heading::Player ||
                (headsRounds && (m_header.at(column).isEmpty() || heading == Heading::Round)))
                return column;
        }
        return std::nullopt;
    }

    void placeAsChosen(int column, ColumnRole role)
    {
        if (role == ColumnRole::Player || role == ColumnRole::Scores)
            addPlayer(column);
        else if (role == ColumnRole::Round)
            m_columns.round = column;
        else if (role == ColumnRole::Total)
            m_columns.total = column;
        else if (role == ColumnRole::Date || role == ColumnRole::Game)
            m_columns.gameKeys.push_back(column);
        else
            ignore(m_header.at(column));
        if (role == ColumnRole::Date)
            m_columns.date = column;
    }

    /// Gives false for a column of scores that has no heading.
    bool place(int column)
    {
        if (const auto role = chosenRole(column))
            placeAsChosen(column, *role);
        else if (!m_columns.names && m_reading.namesPlayer(m_header.at(column)))
            m_columns.scores.push_back(column);
        else if (m_contents[column].filled > 0)
            return placeByContents(column);
        return true;
    }

    bool placeByContents(int column)
    {
        const QString &heading = m_header.at(column);
        const Contents &contents = m_contents[column];
        const Heading kind = headingOf(heading);
        const bool first = m_columns.scores.empty() && !m_columns.round;
        if (kind == Heading::RoundCount && !contents.isCounter(2))
            m_columns.roundCount = column;
        if (kind == Heading::Table)
            m_columns.table = column;
        if (kind == Heading::Winner)
            m_columns.winner = column;
        if (!m_columns.date && (kind == Heading::Date || contents.dates * 2 > contents.filled)) {
            m_columns.date = column;
            m_columns.gameKeys.push_back(column);
        } else if (kind == Heading::Game || m_reading.namesGameColumn(heading)) {
            m_columns.gameKeys.push_back(column);
        } else if (kind == Heading::Total) {
            m_columns.total = column;
        } else if (kind == Heading::Rules && !contents.isScores()) {
            m_columns.rules = column;
        } else if (m_columns.names) {
            placeBesideNames(column, kind);
        } else if (kind == Heading::Round || (first && heading.isEmpty() && contents.isCounter(1))) {
            m_columns.round = column;
        } else if (kind != Heading::Unknown || !contents.isScores() || playersAreNamed() ||
                   contents.isCounter(first ? 3 : 5) || holdsSums(column)) {
            ignore(heading);
        } else if (heading.isEmpty()) {
            return false;
        } else {
            addPlayer(column);
        }
        return true;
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
        const bool mayBeARound =
            namesARound(heading) || (column > *m_columns.names && (!m_columns.total || m_columns.scores.empty()));
        // A column that counts 1, 2, 3 numbers the rows, unless one player has them all.
        if (kind == Heading::Round && !m_columns.round && (!m_contents[column].isCounter(2) || startsWithOnePlayer()))
            m_columns.round = column;
        else if (m_contents[column].isScores() && (kind == Heading::Score || (kind == Heading::Unknown && mayBeARound)))
            m_columns.scores.push_back(column);
        else
            ignore(heading);
    }

    bool startsWithOnePlayer() const
    {
        return m_rows.size() > 1 && m_rows[0]->at(*m_columns.names) == m_rows[1]->at(*m_columns.names);
    }

    /// Beside a column that is headed as the score, other numbers are no rounds unless they are headed as rounds.
    void settleScoresBesideNames()
    {
        std::vector<int> &scores = m_columns.scores;
        const auto isTheScore = [&](int column) { return headingOf(m_header.at(column)) == Heading::Score; };
        const auto isARound = [&](int column) { return namesARound(m_header.at(column)); };
        if (std::ranges::any_of(scores, isTheScore) && std::ranges::none_of(scores, isARound)) {
            std::erase_if(scores, [&](int column) {
                const bool counts = isTheScore(column) || chosenRole(column);
                if (!counts)
                    ignore(m_header.at(column));
                return !counts;
            });
        }
        if (scores.empty() && m_columns.total)
            scores = {*std::exchange(m_columns.total, std::nullopt)};
        const auto headsAGame = [&](int column) {
            const QString &heading = m_header.at(column);
            return looksLikeDate(heading) || headingOf(heading.section(' ', 0, 0)) == Heading::Game;
        };
        // "Each date" would add such columns up, which is not what anyone means by it.
        const bool isAnswered =
            m_reading.options.games && (m_reading.options.games != GamesBy::Dates || m_columns.date);
        if (scores.size() > 1 && !isAnswered && std::ranges::all_of(scores, headsAGame))
            refuseCell(m_header.number, scores[1],
                       Tr::tr("each column may be a whole game. If so, say that each row or column makes a game."),
                       Remedy::SayWhatMakesAGame);
        const bool namesGames = std::ranges::any_of(m_columns.gameKeys, [&](int key) { return key != m_columns.date; });
        m_columns.hasRowForEachScore =
            scores.size() == 1 && (m_columns.round || namesGames || m_reading.options.games == GamesBy::Dates);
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

Task<Columns> ownColumns(const Block &block, SheetReading &reading)
{
    const int width = block.header.width();
    std::vector<bool> hasNumbers(width, false);
    std::vector<bool> hasWords(width, false);
    for (const GridRow &row : block.rows) {
        co_await reading.progress.checkpoint();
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
        if ((hasWords[column] && !hasNumbers[column]) ||
            reading.chosenRole(column, block.header.at(column)) == ColumnRole::LeftOut)
            own.ignored << block.header.at(column);
        else
            own.scores.push_back(column);
    }
    showRoles(own, reading.preview);
    for (int column = 0; column < FirstPlayerColumn; ++column)
        reading.preview.columns.at(column).fixed = true;
    co_return own;
}

} // namespace

Task<Columns> classifyColumns(const Block &block, SheetReading &reading)
{
    reading.preview.show(block.header, block.rows);
    if (reading.options.players.isEmpty() && isOwnHeader(block.header))
        co_return co_await ownColumns(block, reading);
    Classifier classifier(block, reading);
    co_return co_await classifier.classify();
}

} // namespace remi
