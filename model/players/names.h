#pragma once

#include "model/base/error.h"

#include <QStringList>

#include <functional>

namespace remi {

constexpr int maxNameLength = 40;

/// Gives the name as it is stored: trimmed, and in composed Unicode form. It refuses an empty, long or unprintable
/// name.
[[nodiscard]] Result<QString> cleanName(const QString &typed, int longest = maxNameLength);

/// Gives a key that is equal for two spellings of one name. Case and Unicode form are ignored, but accents are not.
/// A cedilla under s or t counts as the comma that Romanian keyboards long lacked.
[[nodiscard]] QString nameKey(const QString &name);
/// Gives a key that ignores accents too, as someone does who types a word to search for.
[[nodiscard]] QString searchKey(const QString &text);

/// Whether one wrong, missing, added or swapped letter is all that parts two different words.
[[nodiscard]] bool isOneSlipApart(QStringView one, QStringView other);
/// Whether two names differ by no more than accents, one slip, or that one goes on where the other ends.
[[nodiscard]] bool areNearlyOneName(const QString &one, const QString &other);

/// Gives the name, with the lowest number after it that makes it free if it is taken.
[[nodiscard]] QString numberedName(const QString &name, const std::function<bool(const QString &)> &isTaken);
/// Gives the id of a player from before players had one. Every device works out the same.
[[nodiscard]] QString uuidOfName(const QString &name);

/// Whether one name comes before another in the alphabet of the app's language.
[[nodiscard]] bool comesBefore(const QString &one, const QString &other);
/// Compares as QString::compare() does.
using NameOrder = int (*)(const QString &one, const QString &other);
/// Lets a platform whose Qt knows no alphabets lend its own order.
void useNameOrder(NameOrder order);

/// Splits a text into what a reader sees as its characters.
[[nodiscard]] QStringList charactersOf(const QString &text);

/// Gives what a reader sees as the first character, in upper case.
[[nodiscard]] QString initialOf(const QString &name);

/// Reads the names in a pasted list. They stand one to a line, or all on one line with commas, semicolons or tabs
/// between them. Numbering, quotes and empty cells are dropped. An error names the line.
[[nodiscard]] Result<QStringList> namesInList(const QString &text);

} // namespace remi
