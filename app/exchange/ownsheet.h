#pragma once

#include "app/exchange/grid.h"

#include <QMap>

// The writer and the reader share this layout of Remi's own CSV and xlsx.

namespace remi {

/// Every column from FirstPlayerColumn on is a player's.
enum OwnColumn { GameColumn, IdColumn, DateColumn, RulesColumn, RoundColumn, FirstPlayerColumn };

/// The importer recognises Remi's sheets by these words, so they are no part of the translations.
struct OwnWording {
    QStringList headings;
    QString total;
    /// This labels a row of scores that are filled in, for players who did not play the round above it.
    QString filled;
    /// This follows the rules in the row of totals.
    QString cutShort;
    /// A spreadsheet that writes decimals with a comma expects semicolons.
    QChar delimiter;
};

/// The name of the one sheet in Remi's workbooks.
constexpr QStringView ownSheetName = u"Remi";

/// The label of a latecomer's starting score, which is the same word in all three languages.
constexpr QStringView ownStartLabel = u"Start";

/// Maps each language's code to its wording.
[[nodiscard]] const QMap<QString, OwnWording> &ownWordings();
[[nodiscard]] bool isOwnHeader(const GridRow &row);
[[nodiscard]] bool isOwnFilledLabel(const QString &cell);

/// Writes the Rules cell of a totals row that has to say who won, such as "remi7 ★ Ana ★ Bo".
[[nodiscard]] QString rulesWithWinners(const QString &rulesId, QStringList winners);
[[nodiscard]] bool namesWinners(const QString &rulesCell);
/// Takes the words for a game that was cut short out of a Rules cell, and says whether they were there.
bool takeCutShort(QString &rulesCell);

} // namespace remi
