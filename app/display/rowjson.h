#pragma once

#include "model/base/lists.h"

#include <QJsonArray>
#include <QJsonObject>

namespace remi {

/// Writes a row as an object with a key for each field. The fields of a row inside it, such as its player, become keys
/// of that same object. Programs read these keys from the phones' routes, so such a row's fields must keep their names.
[[nodiscard]] QJsonObject rowToJson(const QMetaObject &type, const void *row);

template <typename Row>
[[nodiscard]] QJsonObject toJson(const Row &row)
{
    return rowToJson(Row::staticMetaObject, &row);
}

template <typename Row>
[[nodiscard]] QJsonArray toJson(const QList<Row> &rows)
{
    return mapped<QJsonArray>(rows, [](const Row &row) { return toJson(row); });
}

} // namespace remi
