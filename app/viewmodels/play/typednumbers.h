#pragma once

#include "model/base/error.h"

#include <vector>

namespace remi {

/// A typed setting as a number; `what` names it in the refusal.
[[nodiscard]] Result<int> typedNumber(const QString &text, const QString &what);
/// Typed numbers with commas or spaces between them. What may be a decimal, or one number in groups, is refused.
[[nodiscard]] Result<std::vector<int>> typedNumbers(const QString &text, const QString &what);
[[nodiscard]] QString numbersText(const std::vector<int> &numbers);

} // namespace remi
