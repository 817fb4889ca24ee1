#pragma once

#include <QJsonDocument>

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

} // namespace remi
