#pragma once

#include <QJsonArray>

class QQuickItem;

namespace remi::browser {

/// The name, text and place of each visible item that has a name or a text. Qt draws on a canvas, so this is how a
/// test in a browser finds what to tap.
[[nodiscard]] QJsonArray controlsUnder(const QQuickItem &root);

} // namespace remi::browser
