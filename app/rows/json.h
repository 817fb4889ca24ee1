#pragma once

#include "app/rows/rows.h"

#include <QJsonArray>
#include <QJsonObject>

namespace remi {

[[nodiscard]] inline QJsonArray toJson(const Rows &rows)
{
    QJsonArray array;
    for (const QVariantMap &row : rows) {
        QJsonObject object;
        for (const auto &[key, value] : row.asKeyValueRange()) {
            const bool isNested = value.metaType() == QMetaType::fromType<Rows>();
            object[key] = isNested ? toJson(value.value<Rows>()) : QJsonValue::fromVariant(value);
        }
        array << object;
    }
    return array;
}

} // namespace remi
