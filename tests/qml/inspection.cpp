#include "tests/qml/inspection.h"

#include <QAccessible>
#include <QPointer>
#include <QQuickItem>
#include <QTest>

namespace remi::test {
namespace {

constexpr qreal touchTarget = 48;
// For rounding, and a glyph's overhang.
constexpr qreal slack = 1.5;

void collectShown(QQuickItem *item, QList<QQuickItem *> &items)
{
    if (!item->isVisible())
        return;
    items << item;
    for (QQuickItem *child : item->childItems())
        collectShown(child, items);
}

QList<QQuickItem *> shownUnder(QQuickItem *root)
{
    QList<QQuickItem *> items;
    collectShown(root, items);
    return items;
}

bool isControl(const QQuickItem *item)
{
    return item->inherits("QQuickAbstractButton") || item->inherits("QQuickTextInput") ||
           item->inherits("QQuickTextEdit");
}

/// Not a chart's line or dot, which its label stands beside.
bool isCard(const QQuickItem *item)
{
    return item->inherits("QQuickRectangle") && std::min(item->width(), item->height()) > 16;
}

qreal number(const QQuickItem *item, const char *property)
{
    return item->property(property).toReal();
}

QString nameOf(const QQuickItem *item)
{
    const QString text = item->property("text").toString().left(50);
    return QString("%1 %2 “%3”")
        .arg(QString(item->metaObject()->className()).section('_', 0, 0), item->objectName(), text);
}

/// Where the letters are, in the item's own coordinates.
QRectF inkOf(const QQuickItem *text)
{
    const QRectF room = QRectF(0, 0, text->width(), text->height())
                            .adjusted(number(text, "leftPadding"), number(text, "topPadding"),
                                      -number(text, "rightPadding"), -number(text, "bottomPadding"));
    const int alignment = text->property("horizontalAlignment").toInt() | text->property("verticalAlignment").toInt();
    const QSizeF size(number(text, "contentWidth"), number(text, "contentHeight"));
    const qreal across = alignment & Qt::AlignRight ? 1 : alignment & Qt::AlignHCenter ? 0.5 : 0;
    const qreal down = alignment & Qt::AlignBottom ? 1 : alignment & Qt::AlignVCenter ? 0.5 : 0;
    // A line is a little taller than its letters.
    const qreal leading = text->property("font").value<QFont>().pixelSize() * 0.1;
    return QRectF(room.topLeft() +
                      QPointF((room.width() - size.width()) * across, (room.height() - size.height()) * down),
                  size)
        .adjusted(slack, slack + leading, -slack, -slack - leading);
}

/// Text must stay inside itself, the control or card that it is on, and the window, except where it scrolls.
const QQuickItem *boxLeftBy(const QQuickItem *text)
{
    const QRectF ink = inkOf(text);
    bool scrollsAcross = false;
    bool scrollsDown = false;
    for (const QQuickItem *box = text; box; box = box->parentItem()) {
        if (box->inherits("QQuickFlickable")) {
            scrollsAcross = scrollsAcross || number(box, "contentWidth") > box->width();
            scrollsDown = true;
        }
        const bool bounds = box == text || isControl(box) || isCard(box) || box->clip() || !box->parentItem();
        const QRectF within = text->mapRectToItem(box, ink);
        if (bounds && ((!scrollsAcross && (within.left() < 0 || within.right() > box->width())) ||
                       (!scrollsDown && (within.top() < 0 || within.bottom() > box->height()))))
            return box;
    }
    return nullptr;
}

/// Some things are drawn a little into their neighbours on purpose.
bool overlapsANeighbour(const QQuickItem *item)
{
    const QQuickItem *layout = item->parentItem();
    const auto inside = [](const QQuickItem *cell) { return QRectF(cell->position(), cell->size()); };
    return layout && layout->inherits("QQuickLayout") &&
           std::ranges::any_of(layout->childItems(), [&](const QQuickItem *other) {
               const QRectF shared = inside(item) & inside(other);
               return other != item && other->isVisible() && std::min(shared.width(), shared.height()) > 7;
           });
}

/// A dialog keeps the focus to itself.
QQuickItem *focusRoot(QQuickWindow *window)
{
    for (QQuickItem *item = window->activeFocusItem(); item; item = item->parentItem()) {
        if (item->inherits("QQuickPopupItem"))
            return item;
    }
    return window->contentItem();
}

} // namespace

QStringList flawsIn(QQuickWindow *window, Eliding eliding)
{
    QStringList flaws;
    for (QQuickItem *item : shownUnder(window->contentItem())) {
        if (isControl(item)) {
            const QAccessibleInterface *spoken = QAccessible::queryAccessibleInterface(item);
            // A control that cannot be used, such as the cell of a round to come, may be left out altogether.
            if (spoken ? spoken->text(QAccessible::Name).trimmed().isEmpty() : item->isEnabled())
                flaws << nameOf(item) + " has no accessible name";
            if (std::min(item->width(), item->height()) < touchTarget)
                flaws << nameOf(item) + QString(" is %1×%2").arg(item->width()).arg(item->height());
        }
        if (overlapsANeighbour(item))
            flaws << nameOf(item) + " overlaps its neighbour";
        if (!item->inherits("QQuickText") || item->property("text").toString().isEmpty())
            continue;
        if (const QQuickItem *box = boxLeftBy(item))
            flaws << nameOf(item) + " leaves " + (box == item ? "its box" : nameOf(box));
        if (eliding == Eliding::IsAFault && item->property("truncated").toBool())
            flaws << nameOf(item) + " is cut short";
    }
    return flaws;
}

QStringList keyboardFlawsIn(QQuickWindow *window)
{
    QList<QPointer<QQuickItem>> unreached;
    for (QQuickItem *item : shownUnder(focusRoot(window))) {
        if (isControl(item) && item->isEnabled() && item->activeFocusOnTab())
            unreached << item;
    }
    QStringList flaws;
    for (int presses = 0; presses < 300 && !unreached.isEmpty(); ++presses) {
        QTest::keyClick(window, Qt::Key_Tab);
        QCoreApplication::processEvents();
        QQuickItem *focused = window->activeFocusItem();
        if (focused && focused->inherits("QQuickAbstractButton") && !focused->property("visualFocus").toBool())
            flaws << nameOf(focused) + " does not show its focus";
        unreached.removeIf([&](const QQuickItem *item) { return !item || item == focused; });
    }
    for (const QQuickItem *item : std::as_const(unreached))
        flaws << nameOf(item) + " is not reached by Tab";
    return flaws;
}

} // namespace remi::test
