#pragma once

#include "model/error.h"

namespace remi {

constexpr int maxNameLength = 40;

/// The name as it is stored: trimmed and composed. Refuses an empty, long or unprintable one.
[[nodiscard]] Result<QString> cleanName(const QString &typed);

/// Equal for two spellings of one name. Case and Unicode form are ignored; accents are not.
[[nodiscard]] QString nameKey(const QString &name);

/// The first character, as a reader counts them, in upper case.
[[nodiscard]] QString initialOf(const QString &name);

} // namespace remi
