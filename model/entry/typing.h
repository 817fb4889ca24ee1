#pragma once

#include "model/entry/entry.h"

// What a key does to the text of one number field. The page for phones follows the same rules, and the cases in
// tests/fixtures/keys.json hold both to them.

namespace remi {

/// The text after one key; '\b' is Backspace. In a `selected` field a digit starts a new number.
/// A key that belongs in no number stays in the text and spoils it, since dropping it would turn 2.5 into 25.
[[nodiscard]] QString withKeyTyped(QString text, QChar key, Sign sign, bool selected);

/// What the text is worth. A minus between digits subtracts, and one at the end flips the sign of the last number.
[[nodiscard]] Result<int> readTyped(const QString &text, Sign sign);

/// Why the text is no number; empty if it is one, or if nothing has been typed. While the user is `stillTyping`,
/// a sign at the end may be waiting for its digits, and is not held against the text.
[[nodiscard]] QString typingProblem(const QString &text, Sign sign, bool stillTyping);

} // namespace remi
