#pragma once

#include "app/exchange/cells.h"
#include "app/exchange/grid.h"

#include <QMap>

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
    /// From Remi's own exports.
    QString uuid;
    QString rulesId;
    QStringList names;
    std::vector<SheetLine> rounds;
    /// The sheet's own sums; empty without them.
    SheetLine totals;
    /// Only a line of totals parts it from the game before, and the rounds' numbers go on.
    bool numberedOn = false;
};

struct Sheet {
    std::vector<SheetGame> games;
    QStringList ignoredColumns;
    QStringList warnings;
};

/// How Remi's own CSV and xlsx are worded. The importer knows them by this, so it is no part of the translations.
struct OwnWording {
    /// Every column after these is a player.
    QStringList headings;
    QString total;
    /// A spreadsheet that writes decimals with a comma expects semicolons.
    QChar delimiter;
};

constexpr int ownHeadingCount = 5;
/// By language.
[[nodiscard]] const QMap<QString, OwnWording> &ownWordings();

[[nodiscard]] Result<Sheet> readSheet(const Grid &grid, const SheetOptions &options);

/// Throws the Error that readSheet() returns.
[[noreturn]] void refuseSheet(int row, int column, const QString &reason);

} // namespace remi
