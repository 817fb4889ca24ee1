#pragma once

#include <QDate>
#include <QString>

#include <optional>

// These functions read one cell of a home-made sheet, which may be in English, Romanian or Norwegian.

namespace remi {

[[nodiscard]] bool isDash(const QString &cell);
/// Whether the cell is a mark such as NA or x, which among scores says what a blank does.
[[nodiscard]] bool marksAbsence(const QString &cell);
/// Reads a whole number as people write it: −10, (10), 12,0 or 1 250. A dash is the 0 of whoever went out.
[[nodiscard]] std::optional<int> scoreIn(const QString &cell);
/// Says whether the cell holds a score, or something that was plainly meant as one, such as 12.5.
[[nodiscard]] bool looksNumeric(const QString &cell);

/// Says whether the cell holds text that is neither a number nor a date.
[[nodiscard]] bool isWords(const QString &cell);

/// Stands for a formula whose result the workbook does not hold. It looks numeric, but is no score.
[[nodiscard]] const QString &formulaWithoutValue();

enum class DateOrder { DayFirst, MonthFirst };

/// Returns an invalid date if the cell holds none. `order` matters only for forms such as 3/4/25.
[[nodiscard]] QDate dateIn(const QString &cell, DateOrder order);
[[nodiscard]] bool looksLikeDate(const QString &cell);
/// Returns the time of day that follows a date, as it is written, or an empty text if there is none.
[[nodiscard]] QString timeIn(const QString &cell);

/// What a heading, or the label of a row, stands for.
enum class Heading {
    Unknown,
    Date,
    Game,
    Round,
    RoundCount,
    Table,
    Player,
    Score,
    Winner,
    Rules,
    Total,
    Summary,
    Other
};

[[nodiscard]] Heading headingOf(const QString &cell);
/// Recognises the name of a round, such as "3", "R3", "Round 3" or "3-3-4".
[[nodiscard]] bool namesARound(const QString &cell);

/// Returns a spreadsheet's name for the column, such as "A" for column 0.
[[nodiscard]] QString columnLetters(int column);
/// Names a cell in a message, as in "Row 3, column B".
[[nodiscard]] QString placeText(int row, int column);

/// Puts an apostrophe before text that a spreadsheet would take for a formula. undefused() takes it off again.
[[nodiscard]] QString defused(const QString &text);
[[nodiscard]] QString undefused(const QString &text);

} // namespace remi
