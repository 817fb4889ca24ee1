#include "app/gui/browser/controls.h"

#include <QJsonObject>
#include <QQuickItem>

namespace remi::browser {
namespace {

void addControls(const QQuickItem &item, QRectF inView, QJsonArray &controls)
{
    if (!item.isVisible())
        return;
    const QRectF place = item.mapRectToScene(item.boundingRect());
    const QString text = item.property("text").toString();
    if (!item.objectName().isEmpty() || !text.isEmpty()) {
        controls << QJsonObject{{"name", item.objectName()},
                                {"text", text},
                                {"x", place.center().x()},
                                {"y", place.center().y()},
                                {"inView", inView.contains(place.center())},
                                {"value", item.property("value").toDouble()},
                                {"enabled", item.isEnabled()}};
    }
    if (item.clip())
        inView &= place;
    for (const QQuickItem *child : item.childItems())
        addControls(*child, inView, controls);
}

} // namespace

QJsonArray controlsUnder(const QQuickItem &root)
{
    QJsonArray controls;
    addControls(root, root.boundingRect(), controls);
    return controls;
}

} // namespace remi::browser
