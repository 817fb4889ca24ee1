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

enum class DateOrder { DayFirst, MonthFirst };

/// Not valid if it is no date. `order` matters only for forms such as 3/4/25.
[[nodiscard]] QDate dateIn(const QString &cell, DateOrder order);
[[nodiscard]] bool looksLikeDate(const QString &cell);

/// What a heading, or the label of a row, stands for.
enum class Heading { Unknown, Date, Game, Round, Player, Rules, Total, Summary, Other };

[[nodiscard]] Heading headingOf(const QString &cell);
/// "3", "R3", "Round 3" or "3-3-4".
[[nodiscard]] bool namesARound(const QString &cell);

/// "Row 3, column B".
[[nodiscard]] QString placeText(int row, int column);

/// Text that a spreadsheet will not take for a formula, and the way back.
[[nodiscard]] QString defused(const QString &text);
[[nodiscard]] QString undefused(const QString &text);

} // namespace remi
