#pragma once

#include <QString>

#include <optional>

namespace remi {

/// Decodes text in an encoding such as "windows-1250". It gives nothing if the system does not know that encoding.
[[nodiscard]] std::optional<QString> fromCodePage(const QByteArray &bytes, const QString &encoding);

} // namespace remi
