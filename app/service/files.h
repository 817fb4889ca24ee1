#pragma once

#include "model/error.h"

namespace remi {

/// The text of a user's file, in UTF-8 or UTF-16. A larger file than `maxBytes` is refused unread.
[[nodiscard]] Result<QString> readTextFile(const QString &path, qint64 maxBytes);

/// Writes the whole file or, after a fault, leaves what was there.
[[nodiscard]] Result<> writeWholeFile(const QString &path, const QByteArray &bytes);

} // namespace remi
