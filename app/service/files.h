#pragma once

#include "model/base/error.h"

namespace remi {

[[nodiscard]] Result<> checkFileSize(const QString &name, qint64 size, qint64 maxBytes);
/// Refuses a file that is larger than `maxBytes` without reading it.
[[nodiscard]] Result<QByteArray> readFile(const QString &path, qint64 maxBytes);

/// Decodes text in an encoding such as "windows-1250". It gives nothing if it does not know that encoding.
using CodePageDecoder = std::optional<QString> (*)(const QByteArray &bytes, const QString &encoding);
/// Lets a platform whose Qt knows no code pages lend a decoder of its own, before any file is read.
void useCodePageDecoder(CodePageDecoder decoder);

/// Reads UTF-8, UTF-16, or the Windows code page of Norway or Romania. `encoding` names the code page where the
/// text does not show which.
[[nodiscard]] Result<QString> decodeText(const QByteArray &bytes, const QString &encoding = {});
/// Like decodeText(), and also removes every byte order mark.
[[nodiscard]] Result<QString> plainText(const QByteArray &bytes);

[[nodiscard]] Result<QString> readTextFile(const QString &path, qint64 maxBytes);

/// Writes the whole file and waits until the disk has it. A fault leaves what was there, unless it comes at the very
/// last step: the message then says that the file is written but not confirmed.
/// A new file gets the permissions of the file `permissionsLike`, if one is named.
[[nodiscard]] Result<> writeWholeFile(const QString &path, const QByteArray &bytes,
                                      const QString &permissionsLike = {});

} // namespace remi
