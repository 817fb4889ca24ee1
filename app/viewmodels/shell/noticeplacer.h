#pragma once

#include <QQuickItem>
#include <QtQml/qqmlregistration.h>

namespace remi {

/// Finds where a message can lie over the window and hide the least. No page makes room for one, so nothing moves.
class NoticePlacer : public QObject
{
    Q_OBJECT
    QML_ELEMENT

public:
    using QObject::QObject;

    /// Gives the lowest place for `message` that covers no control and as few words as can be. In a window that is
    /// full of controls, it lies over the end of a list. It takes its `narrow` size only where that hides fewer
    /// controls, and stays at its `present` place unless that has come to hide more than it need.
    Q_INVOKABLE static QRectF placeFor(QQuickItem *message, QSizeF wide, QSizeF narrow, const QRectF &present);
};

} // namespace remi
