#pragma once

#include "app/exchange/cells.h"
#include "app/exchange/grid.h"

// Making sense of a home-made score sheet. Where it cannot be sure it refuses, since a silent misread is worse.

namespace remi {

/// What to do with a line of numbers that stands among numbered rounds and has no number itself.
enum class Unnumbered { Count, Skip };

/// What the user says where the sheet does not.
struct SheetOptions {
    QStringList players;
    QString gameColumn;
    std::optional<bool> runningTotals;
    std::optional<DateOrder> dateOrder;
    std::optional<Unnumbered> unnumbered;
};

struct SheetCell {
    std::optional<int> score;
    int row = 0;
    int column = 0;
    /// The score is a 0 written as a dash.
    bool dash = false;
    /// The sheet gives its round a number.
    bool numbered = false;
};

/// One cell for each of a game's names.
using SheetLine = std::vector<SheetCell>;

struct SheetGame {
    QDate date;
    /// These three come only from Remi's own exports. `result` is the Rules cell of the totals row.
    QString uuid;
    QString rulesId;
    QString result;
    QStringList names;
    std::vector<SheetLine> rounds;
    /// The sheet's own sums; empty without them.
    SheetLine totals;
    /// Only a line of totals parts it from the game before, and the rounds' numbers go on.
    bool numberedOn = false;

    [[nodiscard]] bool isExported() const { return !uuid.isEmpty(); }
};

struct Sheet {
    std::vector<SheetGame> games;
    QStringList ignoredColumns;
};

/// What every step in the reading of one sheet needs.
struct SheetReading {
    SheetReading(const SheetOptions &chosen, Progress &work);

    /// Whether the options name this player. The text may be a heading that is spread over several lines.
    [[nodiscard]] bool namesPlayer(const QString &cell) const;
    [[nodiscard]] bool namesGameColumn(const QString &heading) const;

    const SheetOptions &options;
    Progress &progress;
    Warnings warnings;

private:
    QStringList m_playerKeys;
};

/// Equal for two spellings of one heading.
[[nodiscard]] QString headingKey(const QString &cell);

Task<Sheet> readSheet(const Grid &grid, SheetReading &reading);

} // namespace remi
