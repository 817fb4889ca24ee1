#pragma once

#include <QQuickItem>

namespace remi {

/// Mends two bugs in the nested layouts of Qt 6.4. A layout forgets that a child layout needs more or less room when
/// that need comes from being resized, as it does with wrapped text. It also misses an item that appears or goes
/// during such a pass. The mender has the layouts arrange themselves again within the same frame.
class LayoutMender : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It is attached to a layout")
    QML_ATTACHED(remi::LayoutMender)
    /// Setting it is what attaches the mender. On a Qt that has neither bug it does nothing.
    Q_PROPERTY(bool watches MEMBER m_watches)

public:
    explicit LayoutMender(QQuickItem *layout);

    static LayoutMender *qmlAttachedProperties(QObject *layout)
    {
        return new LayoutMender(qobject_cast<QQuickItem *>(layout));
    }

private:
    bool m_watches = false;
};

} // namespace remi
