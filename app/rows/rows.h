#pragma once

#include <QVariantMap>

namespace remi {

/// A list in words and figures, ready to show. Every row has the same keys.
using Rows = QList<QVariantMap>;

[[nodiscard]] inline QVariant nested(const Rows &rows)
{
    return QVariant::fromValue(rows);
}

} // namespace remi
