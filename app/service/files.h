#pragma once

#include "model/base/error.h"

namespace remi {

/// A larger file than `maxBytes` is refused unread.
[[nodiscard]] Result<QByteArray> readFile(const QString &path, qint64 maxBytes);

/// UTF-8, UTF-16, or the Windows code page of Norway or Romania. `encoding` names the code page where the
/// text does not show which.
[[nodiscard]] Result<QString> decodeText(const QByteArray &bytes, const QString &encoding = {});

[[nodiscard]] Result<QString> readTextFile(const QString &path, qint64 maxBytes);

/// Writes the whole file and waits until the disk has it. A fault leaves what was there, unless it comes at the very
/// last step: the message then says that the file is written but not confirmed.
[[nodiscard]] Result<> writeWholeFile(const QString &path, const QByteArray &bytes);
/// Like writeWholeFile(). `from` must not be a database that is in use: database/snapshot.h copies those.
[[nodiscard]] Result<> copyWholeFile(const QString &from, const QString &to);

} // namespace remi
