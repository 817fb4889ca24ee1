#pragma once

#include "app/exchange/cells.h"
#include "app/exchange/sheetpreview.h"

// This reads a home-made score sheet. It refuses where it cannot be sure, since a silent misreading is worse.

namespace remi {

/// What to do with a line of numbers that stands among numbered rounds and has no number itself.
enum class Unnumbered { Count, Skip };

/// What a player's zeros mean in a game in which they have nothing else.
enum class Zero { Absent, Score };
/// What makes a game where no column numbers the games or their rounds.
enum class GamesBy { Rows, Blocks, Dates };

/// Holds the user's answers to the questions that the sheet leaves open.
struct SheetOptions {
    QStringList players;
    QString gameColumn;
    std::optional<bool> runningTotals;
    std::optional<DateOrder> dateOrder;
    std::optional<Unnumbered> unnumbered;
    std::optional<Zero> zero;
    std::optional<GamesBy> games;
    std::vector<ColumnChoice> columns;
};

struct SheetCell {
    std::optional<int> score;
    int row = 0;
    int column = 0;
    /// The score is a 0 written as a dash.
    bool dash = false;
    /// The sheet gives its round a number.
    bool numbered = false;
    /// A blank line stands above its row.
    bool underBlank = false;
};

/// A line has one cell for each of a game's names.
using SheetLine = std::vector<SheetCell>;

/// A latecomer's starting score, or one that was filled in for the round above, from one of Remi's own exports.
struct SheetStart {
    QString name;
    /// The number of rounds above it.
    int after = 0;
    int score = 0;
};

struct SheetGame {
    QDate date;
    /// These three come only from Remi's own exports. `result` is the Rules cell of the totals row.
    QString uuid;
    QString rulesId;
    QString result;
    QStringList names;
    std::vector<SheetLine> rounds;
    /// These are the sums that the sheet itself gives. The line is empty if it gives none.
    SheetLine totals;
    /// This is set if only a line of totals separates it from the game before, and the round numbers continue.
    bool numberedOn = false;
    std::vector<SheetStart> starts;
    std::vector<SheetStart> filled;
    /// A column of the sheet says which rows are of this game.
    bool isNamed = false;
    bool cutShort = false;
    /// The game is its totals alone.
    bool fromPaper = false;

    [[nodiscard]] bool isExported() const { return !uuid.isEmpty(); }
};

struct Sheet {
    std::vector<SheetGame> games;
    QStringList ignoredColumns;
};

/// Holds what every step in the reading of one sheet needs.
struct SheetReading {
    SheetReading(const SheetOptions &chosen, Progress &work);

    /// Whether the options name this player. The text may be a heading that is spread over several lines.
    [[nodiscard]] bool namesPlayer(const QString &cell) const;
    [[nodiscard]] bool namesGameColumn(const QString &heading) const;
    /// Gives what the user has said that this column is, if anything.
    [[nodiscard]] std::optional<ColumnRole> chosenRole(int column, const QString &heading) const;

    const SheetOptions &options;
    Progress &progress;
    Warnings warnings;
    /// This shows the first table, or else the one whose columns could not be made out.
    SheetPreview preview;
    /// The sheet was refused since it holds no table of scores, and not for a fault in one.
    bool foundNoScores = false;

private:
    QStringList m_playerKeys;
};

/// Returns a key that is equal for two spellings of one heading.
[[nodiscard]] QString headingKey(const QString &cell);

Task<Sheet> readSheet(const Grid &grid, SheetReading &reading);

} // namespace remi
