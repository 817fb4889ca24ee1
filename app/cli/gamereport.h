#pragma once

#include "app/service/gameview.h"

namespace remi::cli {

/// Writes out the score sheet, with the last payments and what comes next.
[[nodiscard]] QString gameSheet(const GameView &view);

/// Writes a heading and a line for each payment. It is empty if there are no payments.
[[nodiscard]] QString paymentLines(const Game &game, const QString &heading, const std::vector<Payment> &payments);

/// Names those who have left, as in "Left: Ana." It is empty if nobody has.
[[nodiscard]] QString leaversLine(const GameView &view);

/// Joins the parts that are not empty, with a blank line between them.
[[nodiscard]] QString paragraphs(QStringList parts);

} // namespace remi::cli
