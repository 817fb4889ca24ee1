#pragma once

#include <QQuickItem>

namespace remi {

/// Qt 6.4 forgets a nested layout's need for more or less room when that need comes from being resized, as
/// with wrapped text. This has the parent layout ask again, within the same frame.
class LayoutMender : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    Q_INVOKABLE void mend(QQuickItem *layout) const;
    /// It also misses an item that appears or goes during such a pass.
    Q_INVOKABLE void mendItself(QQuickItem *layout) const;
};

} // namespace remi
