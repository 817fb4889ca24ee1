#pragma once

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
    QJsonArray array;
    for (const Row &row : rows)
        array << toJson(row);
    return array;
}

} // namespace remi
