#pragma once

#include "model/base/error.h"

#include <QDate>
#include <QLocale>

#include <optional>
#include <vector>

namespace remi {

/// A typed setting as a number; `what` names it in the refusal.
[[nodiscard]] Result<int> typedNumber(const QString &text, const QString &what);
/// Typed numbers with commas or spaces between them. What may be a decimal, or one number in groups, is refused.
[[nodiscard]] Result<std::vector<int>> typedNumbers(const QString &text, const QString &what);
[[nodiscard]] QString numbersText(const std::vector<int> &numbers);

/// A date as people write it. One that could have the day or the month first is read as the user's region writes it,
/// and refused if the system names no region.
[[nodiscard]] Result<QDate> typedDay(const QString &text, const QLocale &region = QLocale::system());

} // namespace remi
