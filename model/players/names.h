#pragma once

#include "model/base/error.h"

#include <QStringList>

namespace remi {

constexpr int maxNameLength = 40;

/// The name as it is stored: trimmed and composed. Refuses an empty, long or unprintable one.
[[nodiscard]] Result<QString> cleanName(const QString &typed);

/// Equal for two spellings of one name. Case and Unicode form are ignored; accents are not.
[[nodiscard]] QString nameKey(const QString &name);

/// The first character, as a reader counts them, in upper case.
[[nodiscard]] QString initialOf(const QString &name);

/// The names in a pasted list: one a line, or all on one line with commas, semicolons or tabs between them.
/// Numbering and a spreadsheet's quotes and empty cells are dropped. The error names the line.
[[nodiscard]] Result<QStringList> namesInList(const QString &text);

} // namespace remi
