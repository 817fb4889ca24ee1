#include "app/exchange/blockreader.h"

#include "model/base/lists.h"
#include "model/players/names.h"

#include "app/exchange/ownsheet.h"
#include "model/game/settings.h"
#include <set>

namespace remi {
namespace {

void checkHasValue(const GridRow &row, int column)
{
    if (row.at(column) == formulaWithoutValue())
        refuseCell(row.number, column,
                   Tr::tr("this formula has not been worked out. Open the file in a spreadsheet, and save it."));
}

} // namespace

Task<> BlockReader::read(const Block &block, const Columns &columns, int lastRow)
{
    m_at = {.block = &block, .columns = &columns, .keys = QStringList(countOf(columns.gameKeys), QString())};
    if (!columns.names) {
        for (const int column : columns.scores)
            m_at.names[column] = nameIn(block.header, column);
    }
    for (const GridRow &row : block.rows) {
        co_await m_reading.progress.reach(row.number, lastRow);
        readRow(row);
    }
    closeGame();
}

void BlockReader::readRow(const GridRow &row)
{
    const Columns &columns = *m_at.columns;
    const int above = std::exchange(m_at.rowAbove, row.number);
    m_at.underBlank |= above > 0 && row.number > above + 1;
    const Heading footer = footerKind(row, columns.scores.front(), columns.rules);
    if (footer == Heading::Total && !columns.names) {
        if (readPaperGame(row))
            return;
        m_at.underTotals = !m_open.rows.empty();
        if (!m_at.underTotals)
            m_reading.warnings << Tr::tr("Row %1 is a further total, and is left out.").arg(row.number);
        closeGame(&row);
    }
    if (footer != Heading::Unknown)
        return;
    // A row with no scores may still give the date of those below it.
    if (keysChange(row)) {
        closeGame();
        m_at.underTotals = false;
    }
    // One of Remi's own sheets is known by its rules, even after some of its columns have been deleted.
    const QString &label = row.at(columns.rules && !columns.names ? columns.round.value_or(-1) : -1);
    // Where a row is one player's only score, whatever stands in its place is meant as that.
    const bool isOneScore = columns.names && columns.scores.size() == 1 && !row.at(*columns.names).isEmpty() &&
                            !row.at(columns.scores.front()).isEmpty();
    if (label == ownStartLabel)
        readGiven(row, m_open.game.starts);
    else if (isOwnFilledLabel(label))
        readGiven(row, m_open.game.filled);
    else if (isOneScore || hasScores(row))
        columns.names ? readPlayer(row) : readRound(row);
    else if (std::ranges::any_of(row.cells, [&](const GridCell &cell) { return isScoreColumn(cell.column); }))
        m_reading.warnings << Tr::tr("Row %1 has no scores, and is left out.").arg(row.number);
}

/// Says whether the row starts a new game. A blank cell counts as repeating the value above it.
bool BlockReader::keysChange(const GridRow &row)
{
    const Columns &columns = *m_at.columns;
    if (columns.date && !row.at(*columns.date).isEmpty()) {
        if (const QDate date = dateAt(row); date.isValid())
            m_at.date = date;
    }
    bool changed = false;
    for (int index = 0; index < m_at.keys.size(); ++index) {
        const int column = columns.gameKeys[index];
        checkHasValue(row, column);
        QString key = row.at(column).normalized(QString::NormalizationForm_KC).toLower().simplified();
        if (key.isEmpty() || isDash(key))
            continue;
        // Each round may have a time of its own, so times part games only where the user has picked this column.
        if (column == columns.date)
            key = m_at.date.toString(Qt::ISODate) + (m_reading.options.gameColumn.isEmpty() ? QString() : timeIn(key));
        changed |= std::exchange(m_at.keys[index], key) != key;
    }
    return changed;
}

void BlockReader::readRound(const GridRow &row)
{
    const Columns &columns = *m_at.columns;
    const bool gamesAreChosen = !m_reading.options.gameColumn.isEmpty();
    const auto number = scoreIn(row.at(columns.round.value_or(-1)));
    // A blank line parts nothing while the rounds' numbers go on.
    if (std::exchange(m_at.underBlank, false) && row.at(columns.round.value_or(-1)).isEmpty()) {
        if (m_reading.options.games == GamesBy::Blocks)
            closeGame();
        m_open.underBlank << row.number;
    }
    if (number && !gamesAreChosen) {
        if (*number < m_at.roundNumber)
            closeGame();
        m_open.game.numberedOn |= m_at.underTotals && *number > m_at.roundNumber;
        // In Remi's own sheets, only a tournament has several rows for one round.
        if (columns.uuid && !m_open.rows.empty() && *number == m_at.roundNumber &&
            !std::exchange(m_open.isTournament, true))
            m_reading.warnings
                << Tr::tr(
                       "Row %1 is of a tournament, which a sheet brings back as one game on points. A JSON export keeps its chips and places.")
                       .arg(row.number);
        m_at.roundNumber = *number;
    }
    const bool onlyDatesPartGames = std::ranges::all_of(columns.gameKeys, [&](int key) { return key == columns.date; });
    if (columns.roundCount && !columns.round && !gamesAreChosen && !m_reading.options.games && onlyDatesPartGames &&
        !m_open.rows.empty())
        refuseCell(row.number, *columns.roundCount,
                   Tr::tr("this counts rounds, so the row may be a whole game and not a round of the one above."),
                   Remedy::PickGameColumn);
    m_at.underTotals = false;
    addToGame(row);
}

void BlockReader::readPlayer(const GridRow &row)
{
    const int column = *m_at.columns->names;
    if (!m_reading.options.players.isEmpty() && !m_reading.namesPlayer(row.at(column)))
        return;
    const QString name = nameIn(row, column);
    if (std::exchange(m_at.underBlank, false) && m_reading.options.games == GamesBy::Blocks)
        closeGame();
    if (m_at.columns->hasRowForEachScore)
        return readScoreOfPlayer(row, name);
    if (m_open.players.contains(nameKey(name)))
        closeGame();
    indexOfPlayer(row, name);
    addToGame(row);
}

/// The rows may come round by round, or player by player. A game ends where a player would get two scores in a round.
void BlockReader::readScoreOfPlayer(const GridRow &row, const QString &name)
{
    const int column = m_at.columns->round.value_or(-1);
    // A round's label may stand in its first row alone.
    m_at.roundLabel = row.at(column).isEmpty() ? m_at.roundLabel : row.at(column);
    // Each table has rounds of its own, so that tables with no player in common can be told apart later.
    const QString &table = row.at(m_at.columns->table.value_or(-1));
    m_at.tableLabel = table.isEmpty() ? m_at.tableLabel : table;
    const QString label = m_at.roundLabel.isEmpty() ? QString() : m_at.roundLabel + '\t' + m_at.tableLabel;
    const ScoreRows &rows = m_open.rows;
    const bool goesByRounds = rows.size() > 1 && rows[0]->at(*m_at.columns->names) != rows[1]->at(*m_at.columns->names);
    const int line = m_open.lines.value(label, countOf(m_open.lines));
    if (!label.isEmpty() && (m_open.scores.contains({line, m_open.players.value(nameKey(name), -1)}) ||
                             (goesByRounds && line < countOf(m_open.lines) - 1)))
        closeGame();
    const int player = indexOfPlayer(row, name);
    m_open.scoresOfPlayer.resize(m_open.players.size());
    if (!label.isEmpty() && !m_open.lines.contains(label))
        m_open.lines.insert(label, countOf(m_open.lines));
    m_open.scores[{label.isEmpty() ? m_open.scoresOfPlayer[player]++ : m_open.lines[label], player}] = &row;
    addToGame(row);
}

int BlockReader::indexOfPlayer(const GridRow &row, const QString &name)
{
    const QString key = nameKey(name);
    if (!m_open.players.contains(key)) {
        if (m_open.players.size() >= maxSheetColumns)
            refuseCell(row.number, *m_at.columns->names, Tr::tr("this game has too many players."));
        m_open.players[key] = countOf(m_open.game.names);
        m_open.game.names << name;
    }
    return m_open.players[key];
}

void BlockReader::readGiven(const GridRow &row, std::vector<SheetStart> &given)
{
    const bool isStart = &given == &m_open.game.starts;
    for (const GridCell &cell : row.cells) {
        const auto score = isScoreColumn(cell.column) ? cellIn(row, cell.column, false).score : std::nullopt;
        if (!score)
            continue;
        if (std::abs(*score) > maxTotal)
            refuseCell(row.number, cell.column, Tr::tr("this total is too large."));
        if (isStart && countOf(given) >= maxEntrants)
            refuseCell(row.number, cell.column, Tr::tr("this game has too many players."));
        if (!isStart && m_open.rows.empty())
            refuseCell(row.number, cell.column, Tr::tr("this score is filled in, but no round stands above it."));
        countEntries(1, 1);
        given.push_back({m_at.names[cell.column], countOf(m_open.rows), *score});
    }
}

bool BlockReader::readPaperGame(const GridRow &row)
{
    const Columns &columns = *m_at.columns;
    const QString &uuid = row.at(columns.uuid.value_or(-1));
    if (uuid.isEmpty() || !m_open.rows.empty() || (!m_games.empty() && m_games.back().uuid == uuid))
        return false;
    const QString &result = row.at(RulesColumn);
    SheetGame game{.date = row.at(DateColumn).isEmpty() ? QDate() : dateAt(row),
                   .uuid = uuid,
                   .rulesId = result.section(' ', 0, 0),
                   .result = result,
                   .fromPaper = true};
    for (const GridCell &cell : row.cells) {
        if (!isScoreColumn(cell.column))
            continue;
        game.names << m_at.names[cell.column];
        game.totals.push_back(cellIn(row, cell.column, false));
        if (std::abs(game.totals.back().score.value_or(0)) > maxTotal)
            refuseCell(row.number, cell.column, Tr::tr("this total is too large."));
    }
    if (game.names.size() < 2)
        return false;
    countEntries(1, game.totals.size());
    m_games.push_back(std::move(game));
    return true;
}

void BlockReader::addToGame(const GridRow &row)
{
    if (m_open.rows.empty()) {
        m_open.game.date = m_at.date;
        m_open.game.uuid = row.at(m_at.columns->uuid.value_or(-1));
        m_open.game.rulesId = row.at(m_at.columns->rules.value_or(-1));
        m_open.game.isNamed =
            !m_reading.options.gameColumn.isEmpty() ||
            std::ranges::any_of(m_at.columns->gameKeys, [&](int key) { return key != m_at.columns->date; });
    }
    m_open.rows.push_back(&row);
}

void BlockReader::closeGame(const GridRow *totals)
{
    if (m_open.rows.empty())
        return;
    if (m_at.columns->hasRowForEachScore)
        fillFromScores(m_open.game);
    else if (m_at.columns->names)
        fillFromRows(m_open.game);
    else
        fillFromColumns(m_open.game, totals);
    m_games.push_back(std::exchange(m_open, {}).game);
}

/// A club's sheet has far more columns than any one game has players, so a game takes only those that it uses.
void BlockReader::fillFromColumns(SheetGame &game, const GridRow *totals)
{
    std::set<int> used;
    for (const GridRow *row : m_open.rows) {
        m_reading.progress.stopIfCancelled();
        for (const GridCell &cell : row->cells) {
            if (isScoreColumn(cell.column))
                used.insert(cell.column);
        }
    }
    countEntries(m_open.rows.size(), used.size());
    for (const int column : used)
        game.names << m_at.names[column];
    for (const GridRow *row : m_open.rows) {
        m_reading.progress.stopIfCancelled();
        const QString &label = row->at(m_at.columns->round.value_or(-1));
        const bool numbered =
            !label.isEmpty() && (scoreIn(label) || namesARound(label) || label == formulaWithoutValue());
        SheetLine &line = game.rounds.emplace_back();
        for (const int column : used)
            line.push_back(cellIn(*row, column, numbered));
        for (SheetCell &cell : line)
            cell.underBlank = m_open.underBlank.contains(row->number);
    }
    if (!totals)
        return;
    game.result = totals->at(m_at.columns->rules.value_or(-1));
    game.cutShort = takeCutShort(game.result);
    for (const int column : used)
        game.totals.push_back(totalIn(*totals, column));
    for (const auto &[column, text] : totals->cells) {
        if (game.isExported() && isScoreColumn(column) && !used.contains(column) &&
            !findBy(game.starts, m_at.names[column], &SheetStart::name) &&
            !findBy(game.filled, m_at.names[column], &SheetStart::name))
            m_reading.warnings << Tr::tr("%1: %2 has a total but played no round, and is left out.")
                                      .arg(placeText(totals->number, column), m_at.names[column]);
    }
}

void BlockReader::fillFromRows(SheetGame &game)
{
    const Columns &columns = *m_at.columns;
    countEntries(columns.scores.size(), m_open.rows.size());
    for (const int column : columns.scores) {
        m_reading.progress.stopIfCancelled();
        const bool numbered = namesARound(m_at.block->header.at(column));
        SheetLine &line = game.rounds.emplace_back();
        for (const GridRow *row : m_open.rows)
            line.push_back(cellIn(*row, column, numbered));
    }
    for (const GridRow *row : columns.total ? m_open.rows : ScoreRows())
        game.totals.push_back(totalIn(*row, *columns.total));
}

/// A player's total may stand in each of their rows, or grow down them, so the last one is the game's.
void BlockReader::fillFromScores(SheetGame &game)
{
    const Columns &columns = *m_at.columns;
    const int lines = m_open.scores.rbegin()->first.first + 1;
    countEntries(lines, game.names.size());
    const SheetCell blank{{}, m_open.rows.front()->number, columns.scores.front(), false, true};
    game.rounds.assign(lines, SheetLine(game.names.size(), blank));
    game.totals.assign(columns.total ? game.names.size() : 0, blank);
    for (const auto &[place, row] : m_open.scores) {
        m_reading.progress.stopIfCancelled();
        game.rounds[place.first][place.second] = cellIn(*row, columns.scores.front(), columns.round || lines > 1);
        if (columns.total && !row->at(*columns.total).isEmpty())
            game.totals[place.second] = totalIn(*row, *columns.total);
    }
}

void BlockReader::countEntries(size_t rounds, size_t players)
{
    m_entries += rounds * players;
    if (m_entries > maxSheetCells || m_games.size() >= maxSheetGames)
        refuseAsTooManyCells();
}

bool BlockReader::isScoreColumn(int column) const
{
    return std::ranges::binary_search(m_at.columns->scores, column);
}

bool BlockReader::hasScores(const GridRow &row) const
{
    int numbers = 0;
    int dashes = 0;
    for (const auto &[column, text] : row.cells) {
        if (isScoreColumn(column) && looksNumeric(text)) {
            ++numbers;
            dashes += isDash(text) ? 1 : 0;
        }
    }
    return numbers > 0 && (m_at.columns->names || !onlyDashes(dashes, numbers));
}

QString BlockReader::nameIn(const GridRow &row, int column) const
{
    checkHasValue(row, column);
    const QString text = undefused(row.at(column));
    auto name = cleanName(text);
    // The user has said that this is a player, although the name is spread over several lines.
    if (!name && m_reading.namesPlayer(text))
        name = cleanName(text.simplified());
    if (!name) {
        const bool othersRemain = m_at.columns->names ? m_at.block->rows.size() > 2 : m_at.columns->scores.size() > 2;
        const bool namingHelps = m_reading.options.players.isEmpty() && (othersRemain || cleanName(text.simplified()));
        refuseCell(row.number, column, name.error().message, namingHelps ? Remedy::NamePlayers : Remedy::None);
    }
    return *name;
}

QDate BlockReader::dateAt(const GridRow &row) const
{
    const int column = *m_at.columns->date;
    checkHasValue(row, column);
    const QString &text = row.at(column);
    // This is a spreadsheet's own day number, from a cell that has lost its format.
    if (const int serial = scoreIn(text).value_or(0); serial > 20'000 && serial < 80'000)
        return QDate(1899, 12, 30).addDays(serial);
    const QDate date = text.size() == 8 && scoreIn(text) ? QDate::fromString(text, "yyyyMMdd") : dateIn(text, m_order);
    if (!date.isValid() && hasScores(row))
        refuseCell(row.number, column,
                   Tr::tr("“%1” is not a date with a day, a month and a year, in the order of the others.")
                       .arg(text.left(40)));
    return date;
}

SheetCell BlockReader::cellIn(const GridRow &row, int column, bool numbered) const
{
    checkHasValue(row, column);
    const QString &text = row.at(column);
    const auto score = scoreIn(text);
    if (!score && !text.isEmpty() && !marksAbsence(text))
        refuseCell(row.number, column,
                   Tr::tr("“%1” is not plainly a whole number, and scores are whole numbers.").arg(text.left(40)),
                   remedyForBadCell());
    return {score, row.number, column, score == 0 && !text.contains(u'0'), numbered};
}

/// A total is only a check, so nothing is lost if its formula has no value.
SheetCell BlockReader::totalIn(const GridRow &row, int column) const
{
    return row.at(column) == formulaWithoutValue() ? SheetCell{{}, row.number, column} : cellIn(row, column, false);
}

/// Naming the players helps only if two of them have nothing but whole numbers.
Remedy BlockReader::remedyForBadCell() const
{
    const Columns &columns = *m_at.columns;
    QSet<QString> players;
    QSet<QString> spoilt;
    for (const GridRow &row : m_at.block->rows) {
        m_reading.progress.stopIfCancelled();
        if (!hasScores(row) || footerKind(row, columns.scores.front(), columns.rules) == Heading::Summary)
            continue;
        for (const auto &[column, text] : row.cells) {
            if (isScoreColumn(column) && !marksAbsence(text))
                (scoreIn(text) ? players : spoilt) << (columns.names ? row.at(*columns.names) : m_at.names[column]);
        }
    }
    return m_reading.options.players.isEmpty() && (players - spoilt).size() >= 2 ? Remedy::NamePlayers : Remedy::None;
}

} // namespace remi
