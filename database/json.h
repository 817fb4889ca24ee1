#pragma once

#include <QJsonDocument>
#include <QJsonValue>

#include <optional>

// These functions read and write the few columns that hold JSON.

namespace remi {

template <typename Json>
[[nodiscard]] QString jsonText(const Json &json)
{
    return QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact));
}

[[nodiscard]] inline QJsonDocument parseJson(const QString &text)
{
    return QJsonDocument::fromJson(text.toUtf8());
}

[[nodiscard]] inline std::optional<int> optionalInt(const QJsonValue &value)
{
    return value.isDouble() ? std::optional(value.toInt()) : std::nullopt;
}

[[nodiscard]] inline std::optional<bool> optionalBool(const QJsonValue &value)
{
    return value.isBool() ? std::optional(value.toBool()) : std::nullopt;
}

} // namespace remi
