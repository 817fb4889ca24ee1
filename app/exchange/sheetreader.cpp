#include "app/exchange/columns.h"

#include "app/exchange/sheetsums.h"
#include "model/lists.h"
#include "model/names.h"
#include "model/words.h"

namespace remi {
namespace {

QString nameIn(const GridRow &row, int column)
{
    const auto name = cleanName(undefused(row.at(column)));
    if (!name)
        refuseSheet(row.number, column, name.error().message);
    return *name;
}

SheetCell cellIn(const GridRow &row, int column, bool numbered = false)
{
    const QString text = row.at(column);
    const auto score = text.isEmpty() ? std::nullopt : scoreIn(text);
    if (!score && !text.isEmpty())
        refuseSheet(row.number, column,
                    Tr::tr("“%1” is not plainly a whole number. Correct it, or name the players with --players.")
                        .arg(text.left(40)));
    return {score, row.number, column, score == 0 && !text.contains(u'0'), numbered};
}

/// They cannot all have gone out, so this is a ruled line or a round that was not played.
bool onlyDashes(std::ptrdiff_t dashes, std::ptrdiff_t scores)
{
    return dashes > 1 && dashes == scores;
}

/// One order holds for the whole sheet, so a late 13/4 settles an early 3/4.
DateOrder dateOrderOf(const std::vector<std::pair<Block, Columns>> &blocks)
{
    std::optional<SheetCell> ambiguous;
    for (const auto &[block, columns] : blocks) {
        for (const GridRow &row : columns.date ? block.rows : block.rows.first(0)) {
            const QDate dayFirst = dateIn(row.at(*columns.date), DateOrder::DayFirst);
            const QDate monthFirst = dateIn(row.at(*columns.date), DateOrder::MonthFirst);
            if (dayFirst.isValid() != monthFirst.isValid())
                return dayFirst.isValid() ? DateOrder::DayFirst : DateOrder::MonthFirst;
            if (dayFirst != monthFirst && !ambiguous)
                ambiguous = {{}, row.number, *columns.date};
        }
    }
    if (ambiguous)
        refuseSheet(ambiguous->row, ambiguous->column,
                    Tr::tr("this date could have the day or the month first. Say which with --date-order dmy or mdy."));
    return DateOrder::DayFirst;
}

class BlockReader
{
public:
    BlockReader(const Block &block, const Columns &columns, const SheetOptions &options, DateOrder order, Sheet &sheet)
        : m_block(block), m_columns(columns), m_options(options), m_order(order), m_sheet(sheet),
          m_keys(countOf(columns.gameKeys), QString())
    {
    }

    void read()
    {
        for (const int column : m_columns.scores) {
            if (m_columns.names)
                m_numberedColumns << namesARound(m_block.header.at(column));
            else
                m_names << nameIn(m_block.header, column);
        }
        for (const GridRow &row : m_block.rows) {
            const Heading footer = footerKind(row, m_columns.scores);
            if (footer == Heading::Summary || (footer == Heading::Total && m_columns.names))
                continue;
            if (footer == Heading::Total) {
                readTotals(row);
                continue;
            }
            // A row with no scores may still give the date of those below it.
            if (keysChange(row))
                m_gameOpen = m_underTotals = false;
            if (!hasScores(row))
                passOver(row);
            else if (m_columns.names)
                readPlayer(row);
            else
                readRound(row);
        }
    }

private:
    bool hasScores(const GridRow &row) const
    {
        const auto count = [&](auto &&is) {
            return std::ranges::count_if(m_columns.scores, [&](int column) { return is(row.at(column)); });
        };
        const auto numbers = count(looksNumeric);
        return numbers > 0 && (m_columns.names || !onlyDashes(count(isDash), numbers));
    }

    SheetLine lineOf(const GridRow &row) const
    {
        const QString label = row.at(m_columns.round.value_or(-1));
        const bool numbered = !label.isEmpty() && (scoreIn(label) || namesARound(label));
        SheetLine line;
        for (const int column : m_columns.scores)
            line.push_back(cellIn(row, column, numbered));
        return line;
    }

    void passOver(const GridRow &row)
    {
        if (std::ranges::any_of(m_columns.scores, [&](int column) { return !row.at(column).isEmpty(); }))
            m_sheet.warnings << Tr::tr("Row %1 has no scores, and is left out.").arg(row.number);
    }

    QDate dateAt(const GridRow &row) const
    {
        const QString text = row.at(*m_columns.date);
        // A spreadsheet's own day number, from a cell that has lost its format.
        if (const int serial = scoreIn(text).value_or(0); serial > 20'000 && serial < 80'000)
            return QDate(1899, 12, 30).addDays(serial);
        const QDate date =
            text.size() == 8 && scoreIn(text) ? QDate::fromString(text, "yyyyMMdd") : dateIn(text, m_order);
        if (!date.isValid() && hasScores(row))
            refuseSheet(row.number, *m_columns.date,
                        Tr::tr("“%1” is not a date with a day, a month and a year, in the order of the others.")
                            .arg(text.left(40)));
        return date;
    }

    /// A blank goes on with the value above it.
    bool keysChange(const GridRow &row)
    {
        if (m_columns.date && !row.at(*m_columns.date).isEmpty()) {
            if (const QDate date = dateAt(row); date.isValid())
                m_date = date;
        }
        bool changed = false;
        for (int index = 0; index < m_keys.size(); ++index) {
            const int column = m_columns.gameKeys[index];
            const QString key = column == m_columns.date ? m_date.toString(Qt::ISODate) : row.at(column).toLower();
            if (!key.isEmpty() && !isDash(key))
                changed |= std::exchange(m_keys[index], key) != key;
        }
        return changed;
    }

    SheetGame &gameFor(const GridRow &row)
    {
        if (!std::exchange(m_gameOpen, true))
            m_sheet.games.push_back({.date = m_date,
                                     .uuid = row.at(m_columns.uuid.value_or(-1)),
                                     .rulesId = row.at(m_columns.rules.value_or(-1)),
                                     .names = m_names});
        return m_sheet.games.back();
    }

    void readRound(const GridRow &row)
    {
        bool numberedOn = false;
        if (const auto number = scoreIn(row.at(m_columns.round.value_or(-1)));
            number && m_options.gameColumn.isEmpty()) {
            m_gameOpen = m_gameOpen && *number >= m_roundNumber;
            numberedOn = m_underTotals && *number > m_roundNumber;
            if (m_gameOpen && m_columns.uuid && *number == m_roundNumber)
                noteTournament(row);
            m_roundNumber = *number;
        }
        m_underTotals = false;
        SheetGame &game = gameFor(row);
        game.numberedOn |= numberedOn;
        game.rounds.push_back(lineOf(row));
    }

    /// In Remi's own sheets, only a tournament has several rows for one round.
    void noteTournament(const GridRow &row)
    {
        if (std::exchange(m_lastTournament, m_sheet.games.size()) != m_sheet.games.size())
            m_sheet.warnings
                << Tr::tr(
                       "Row %1 is of a tournament, which a sheet brings back as one game on points. A JSON export keeps its chips and places.")
                       .arg(row.number);
    }

    void readTotals(const GridRow &row)
    {
        m_underTotals = std::exchange(m_gameOpen, false);
        if (m_underTotals)
            m_sheet.games.back().totals = lineOf(row);
        else
            m_sheet.warnings << Tr::tr("Row %1 is a further total, and is left out.").arg(row.number);
    }

    void readPlayer(const GridRow &row)
    {
        const QString name = nameIn(row, *m_columns.names);
        const auto same = [&](const QString &other) { return nameKey(other) == nameKey(name); };
        if (!m_options.players.isEmpty() && std::ranges::none_of(m_options.players, same))
            return;
        m_gameOpen = m_gameOpen && std::ranges::none_of(m_sheet.games.back().names, same);
        SheetGame &game = gameFor(row);
        if (game.names.size() >= maxGridColumns)
            refuseSheet(row.number, *m_columns.names, Tr::tr("this game has too many players."));
        game.names << name;
        game.rounds.resize(m_columns.scores.size());
        for (int round = 0; round < countOf(game.rounds); ++round)
            game.rounds[round].push_back(cellIn(row, m_columns.scores[round], m_numberedColumns[round]));
        if (m_columns.total)
            game.totals.push_back(cellIn(row, *m_columns.total));
    }

    const Block &m_block;
    const Columns &m_columns;
    const SheetOptions &m_options;
    DateOrder m_order;
    Sheet &m_sheet;
    QStringList m_keys;
    QStringList m_names;
    QList<bool> m_numberedColumns;
    QDate m_date;
    int m_roundNumber = 0;
    size_t m_lastTournament = 0;
    bool m_gameOpen = false;
    bool m_underTotals = false;
};

/// Drops those who did not play, and joins two columns that spell one name in two ways.
void tidy(SheetGame &game)
{
    std::erase_if(game.rounds, [](const SheetLine &line) {
        return filledIn(line) == 0 || onlyDashes(std::ranges::count_if(line, &SheetCell::dash), filledIn(line));
    });
    QStringList keys;
    SheetGame tidied{game.date, game.uuid,      game.rulesId, {}, std::vector<SheetLine>(game.rounds.size()),
                     {},        game.numberedOn};
    for (int player = 0; player < game.names.size(); ++player) {
        if (std::ranges::none_of(game.rounds, [&](const SheetLine &line) { return line[player].score.has_value(); }))
            continue;
        const int twin = indexOf(keys, nameKey(game.names[player]));
        if (twin < 0) {
            keys << nameKey(game.names[player]);
            tidied.names << game.names[player];
        }
        for (int round = 0; round < countOf(game.rounds); ++round) {
            const SheetCell &cell = game.rounds[round][player];
            SheetLine &line = tidied.rounds[round];
            if (twin < 0)
                line.push_back(cell);
            else if (cell.score && std::exchange(line[twin], cell).score)
                refuseSheet(cell.row, cell.column, Tr::tr("%1 has two scores in this round.").arg(game.names[player]));
        }
        if (!game.totals.empty() && twin < 0)
            tidied.totals.push_back(game.totals[player]);
        else if (!game.totals.empty())
            tidied.totals[twin].score.reset();
    }
    game = std::move(tidied);
}

Sheet interpret(const Grid &grid, const SheetOptions &options)
{
    Sheet sheet;
    std::vector<std::pair<Block, Columns>> blocks;
    for (const Block &block : findBlocks(grid)) {
        const Columns &columns = blocks.emplace_back(block, classifyColumns(block, options)).second;
        if (columns.scores.size() < (columns.names ? 1U : 2U))
            refuseSheet(
                block.header.number, 0,
                Tr::tr(
                    "Remi finds no two players here. It needs their names above columns of scores, or at the start of rows."));
        sheet.ignoredColumns << columns.ignored;
    }
    sheet.ignoredColumns.removeDuplicates();
    const DateOrder order = options.dateOrder ? *options.dateOrder : dateOrderOf(blocks);
    for (const auto &[block, columns] : blocks)
        BlockReader(block, columns, options, order, sheet).read();
    std::ranges::for_each(sheet.games, tidy);
    std::erase_if(sheet.games, [](const SheetGame &game) { return game.rounds.empty(); });
    if (sheet.games.empty())
        throw Error{
            ErrorCode::BadFile,
            Tr::tr("Remi finds no scores. It needs players' names above columns of numbers, or at the start of rows.")};
    reconcileTotals(sheet, options);
    return sheet;
}

} // namespace

const QMap<QString, OwnWording> &ownWordings()
{
    static const QMap<QString, OwnWording> wordings{
        {"en", {{"Game", "Id", "Date", "Rules", "Round"}, "Total", ','}},
        {"ro", {{"Joc", "Id", "Data", "Reguli", "Runda"}, "Total", ';'}},
        {"nb", {{"Spill", "Id", "Dato", "Regler", "Runde"}, "Poengsum", ';'}}};
    return wordings;
}

void refuseSheet(int row, int column, const QString &reason)
{
    throw Error{ErrorCode::BadFile, placeText(row, column) + ": " + reason};
}

Result<Sheet> readSheet(const Grid &grid, const SheetOptions &options)
{
    try {
        return interpret(grid, options);
    } catch (const Error &error) {
        return tl::unexpected(error);
    }
}

} // namespace remi
