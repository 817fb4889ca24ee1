#pragma once

#include "model/error.h"

namespace remi {

/// A larger file than `maxBytes` is refused unread.
[[nodiscard]] Result<QByteArray> readFile(const QString &path, qint64 maxBytes);

/// UTF-8, UTF-16, or the Windows code page of Norway or Romania. `encoding` names the code page where the
/// text does not show which.
[[nodiscard]] Result<QString> decodeText(const QByteArray &bytes, const QString &encoding = {});

[[nodiscard]] Result<QString> readTextFile(const QString &path, qint64 maxBytes);

/// Writes the whole file or, after a fault, leaves what was there.
[[nodiscard]] Result<> writeWholeFile(const QString &path, const QByteArray &bytes);
[[nodiscard]] Result<> copyWholeFile(const QString &from, const QString &to);

} // namespace remi
