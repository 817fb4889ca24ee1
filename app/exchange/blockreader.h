#pragma once

#include "app/exchange/columns.h"

#include <QSet>

#include <map>

namespace remi {

/// Goes through the rows of a sheet's blocks, and divides them into games.
class BlockReader
{
public:
    BlockReader(SheetReading &reading, DateOrder order) : m_reading(reading), m_order(order) {}

    /// Progress is reported as the share of the rows up to `lastRow` that has been read.
    Task<> read(const Block &block, const Columns &columns, int lastRow);
    [[nodiscard]] std::vector<SheetGame> takeGames() { return std::move(m_games); }

private:
    /// What is known about the block that is being read.
    struct Position {
        const Block *block = nullptr;
        const Columns *columns = nullptr;
        /// In a sheet with a column for each player, this maps the column to the player's name.
        QHash<int, QString> names;
        /// This holds the latest value of each column that tells games apart.
        QStringList keys;
        QDate date;
        int roundNumber = 0;
        bool underTotals = false;
        QString roundLabel;
        QString tableLabel;
        int rowAbove = 0;
        /// A blank line has come since the last row of scores.
        bool underBlank = false;
    };

    /// The rows of the game that is being read.
    struct OpenGame {
        SheetGame game;
        ScoreRows rows;
        /// These are the numbers of the rows that have a blank line above them.
        QSet<int> underBlank;
        /// In a sheet with a row for each player, this maps the nameKey() of each player so far to their index.
        QHash<QString, int> players;
        /// Where each row is one score, these give its line and its player, and the line of each round's label.
        std::map<std::pair<int, int>, const GridRow *> scores;
        QHash<QString, int> lines;
        std::vector<int> scoresOfPlayer;
        bool isTournament = false;
    };

    void readRow(const GridRow &row);
    [[nodiscard]] bool keysChange(const GridRow &row);
    void readRound(const GridRow &row);
    void readPlayer(const GridRow &row);
    void readScoreOfPlayer(const GridRow &row, const QString &name);
    int indexOfPlayer(const GridRow &row, const QString &name);
    /// Reads a row of Remi's own that is no round, and holds starts or filled-in scores.
    void readGiven(const GridRow &row, std::vector<SheetStart> &given);
    /// Reads a row of totals that has no rounds above it, if it is one of Remi's own games from paper.
    [[nodiscard]] bool readPaperGame(const GridRow &row);
    void addToGame(const GridRow &row);
    void closeGame(const GridRow *totals = nullptr);
    void fillFromColumns(SheetGame &game, const GridRow *totals);
    void fillFromRows(SheetGame &game);
    void fillFromScores(SheetGame &game);
    void countEntries(size_t rounds, size_t players);

    [[nodiscard]] bool isScoreColumn(int column) const;
    [[nodiscard]] bool hasScores(const GridRow &row) const;
    [[nodiscard]] QString nameIn(const GridRow &row, int column) const;
    [[nodiscard]] QDate dateAt(const GridRow &row) const;
    [[nodiscard]] SheetCell cellIn(const GridRow &row, int column, bool numbered) const;
    [[nodiscard]] SheetCell totalIn(const GridRow &row, int column) const;
    [[nodiscard]] Remedy remedyForBadCell() const;

    SheetReading &m_reading;
    DateOrder m_order;
    Position m_at;
    OpenGame m_open;
    std::vector<SheetGame> m_games;
    size_t m_entries = 0;
};

/// Several players cannot all have gone out, so a line of dashes is a ruled line or a round that was not played.
[[nodiscard]] inline bool onlyDashes(std::ptrdiff_t dashes, std::ptrdiff_t scores)
{
    return dashes > 1 && dashes == scores;
}

} // namespace remi
