#pragma once

#include "model/book/book.h"
#include "model/book/questions.h"

// These put the parts of a game, and what they come to, into the table's words. The games have their players' names.

namespace remi {

/// Tells a game from the others, as in "Norwegian Remi, 13 Dec 2026".
[[nodiscard]] QString whichGameText(const Game &game);
/// Lists the first players with their totals, as in "Ana 42, Bo 99".
[[nodiscard]] QString totalsText(const Game &game, const GameState &state);
/// Says who wins or leads, and by how much. It is empty before the first score.
[[nodiscard]] QString leadText(const Game &game, const GameState &state);
/// Gives an option that says what this form of the game does to the winner and the money.
[[nodiscard]] Question::Option optionOf(const QString &value, const Game &game);

/// Names some parts that belong together, as in "Round 2, Bo" or "The date".
[[nodiscard]] QString partsName(const Game &game, const QStringList &keys);
/// Says what the game has in those parts, as in "70".
[[nodiscard]] QString partsText(const Game &game, const QStringList &keys);
/// Says how a game has changed in these parts, as in "Round 2, Bo: 70, was 10".
[[nodiscard]] QString changeText(const Game &before, const Game &after, QStringList keys);

/// Describes a payment, as in "Bo paid Ana 50 kr".
[[nodiscard]] QString paidText(const PaymentCard &payment, const Records &players);
[[nodiscard]] QString whichIsRight(const QString &subject);
[[nodiscard]] QString changedOnBothText();

} // namespace remi
