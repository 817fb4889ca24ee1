#pragma once

#include "app/service/games.h"

namespace remi::cli {

/// The score sheet, with the last payments and what comes next.
[[nodiscard]] QString gameSheet(const GameView &view);

/// A heading and a line for each payment; empty without any.
[[nodiscard]] QString paymentLines(const Game &game, const QString &heading, const std::vector<Payment> &payments);

/// "Left: Ana."; empty if nobody has.
[[nodiscard]] QString leaversLine(const GameView &view);

/// The parts that are not empty, with a blank line between them.
[[nodiscard]] QString paragraphs(QStringList parts);

} // namespace remi::cli
