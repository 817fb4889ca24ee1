#pragma once

#include "model/error.h"

namespace remi {

/// The text of a user's file, in UTF-8 or UTF-16. A larger file than `maxBytes` is refused unread.
[[nodiscard]] Result<QString> readTextFile(const QString &path, qint64 maxBytes);

} // namespace remi
