#pragma once

#include "model/base/error.h"

#include <QStringList>

namespace remi {

constexpr int maxNameLength = 40;

/// Gives the name as it is stored: trimmed, and in composed Unicode form. It refuses an empty, long or unprintable
/// name.
[[nodiscard]] Result<QString> cleanName(const QString &typed, int longest = maxNameLength);

/// Gives a key that is equal for two spellings of one name. Case and Unicode form are ignored, but accents are not.
[[nodiscard]] QString nameKey(const QString &name);

/// Splits a text into what a reader sees as its characters.
[[nodiscard]] QStringList charactersOf(const QString &text);

/// Gives what a reader sees as the first character, in upper case.
[[nodiscard]] QString initialOf(const QString &name);

/// Reads the names in a pasted list. They stand one to a line, or all on one line with commas, semicolons or tabs
/// between them. Numbering, quotes and empty cells are dropped. An error names the line.
[[nodiscard]] Result<QStringList> namesInList(const QString &text);

} // namespace remi
