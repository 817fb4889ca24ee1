#pragma once

#include <QDate>
#include <QString>

#include <optional>

// What one cell of a home-made sheet says, in English, Romanian or Norwegian.

namespace remi {

[[nodiscard]] bool isDash(const QString &cell);
/// A whole number as people write it: −10, (10), 12,0, 1 250. A dash is the 0 of whoever went out.
[[nodiscard]] std::optional<int> scoreIn(const QString &cell);
/// A score, or something that was plainly meant as one, such as 12.5.
[[nodiscard]] bool looksNumeric(const QString &cell);

/// Text that is neither a number nor a date.
[[nodiscard]] bool isWords(const QString &cell);

/// Stands for a formula whose result the workbook does not hold. It looks numeric, but is no score.
[[nodiscard]] const QString &formulaWithoutValue();

enum class DateOrder { DayFirst, MonthFirst };

/// Not valid if it is no date. `order` matters only for forms such as 3/4/25.
[[nodiscard]] QDate dateIn(const QString &cell, DateOrder order);
[[nodiscard]] bool looksLikeDate(const QString &cell);
/// The time of day that follows a date, as it is written; empty without one.
[[nodiscard]] QString timeIn(const QString &cell);

/// What a heading, or the label of a row, stands for.
enum class Heading { Unknown, Date, Game, Round, RoundCount, Player, Rules, Total, Summary, Other };

[[nodiscard]] Heading headingOf(const QString &cell);
/// "3", "R3", "Round 3" or "3-3-4".
[[nodiscard]] bool namesARound(const QString &cell);

/// "A" for the first column, which is 0.
[[nodiscard]] QString columnLetters(int column);
/// "Row 3, column B".
[[nodiscard]] QString placeText(int row, int column);

/// Puts an apostrophe before text that a spreadsheet would take for a formula. undefused() takes it off again.
[[nodiscard]] QString defused(const QString &text);
[[nodiscard]] QString undefused(const QString &text);

} // namespace remi
