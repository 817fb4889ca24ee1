#include "qml/compat/layoutmender.h"

#include <QPointer>
#include <QQuickWindow>

namespace remi {
namespace {

// The tests pass without the mender from this Qt on. Older ones than this have not all been tried, so they keep it.
constexpr int firstQtWithSoundLayouts = QT_VERSION_CHECK(6, 9, 0);

QQuickItem *parentLayout(const QQuickItem *item)
{
    QQuickItem *parent = item->parentItem();
    return parent && parent->inherits("QQuickLayout") ? parent : nullptr;
}

/// A layout has no public way to be invalidated, but for a change to one of its properties.
void invalidate(QQuickItem *layout)
{
    layout->setProperty("layoutDirection", Qt::RightToLeft);
    layout->setProperty("layoutDirection", Qt::LeftToRight);
}

/// A layout that was arranged before it took in a change ignores a new one, until a pass has come down to it.
void runPassDownTo(QQuickItem *layout)
{
    QQuickItem *outermost = layout;
    while (QQuickItem *parent = parentLayout(outermost))
        invalidate(outermost = parent);
    outermost->ensurePolished();
}

/// One for each window. Its turn in the polish loop comes when the layout pass that filled it is over.
class MendingQueue : public QQuickItem
{
public:
    static MendingQueue &of(const QQuickWindow &window)
    {
        for (QQuickItem *child : window.contentItem()->childItems()) {
            if (auto *queue = dynamic_cast<MendingQueue *>(child))
                return *queue;
        }
        return *new MendingQueue(window.contentItem());
    }

    void addResized(QQuickItem *layout) { add(m_resized, layout); }
    void addRefilled(QQuickItem *layout) { add(m_refilled, layout); }

protected:
    void updatePolish() override
    {
        const Layouts refilled = std::exchange(m_refilled, {});
        for (const QPointer<QQuickItem> &layout : refilled) {
            if (layout)
                runPassDownTo(layout);
        }
        for (const QPointer<QQuickItem> &layout : refilled + std::exchange(m_resized, {})) {
            if (layout)
                invalidate(layout);
        }
    }

private:
    using Layouts = QList<QPointer<QQuickItem>>;
    using QQuickItem::QQuickItem;

    void add(Layouts &layouts, QQuickItem *layout)
    {
        if (!layouts.contains(layout))
            layouts << layout;
        polish();
    }

    Layouts m_resized;
    Layouts m_refilled;
};

void mendRefilled(QQuickItem *layout)
{
    // A layout with no width has not been arranged yet.
    if (layout->window() && layout->isVisible() && layout->width() > 0 && parentLayout(layout))
        MendingQueue::of(*layout->window()).addRefilled(layout);
}

void mendResized(QQuickItem *layout)
{
    if (QQuickItem *parent = parentLayout(layout); parent && parent->window())
        MendingQueue::of(*parent->window()).addResized(parent);
}

} // namespace

LayoutMender::LayoutMender(QQuickItem *layout) : QObject(layout)
{
    if (QT_VERSION >= firstQtWithSoundLayouts)
        return;
    connect(layout, &QQuickItem::widthChanged, this, [layout] { mendResized(layout); });
    connect(layout, &QQuickItem::heightChanged, this, [layout] { mendResized(layout); });
    connect(layout, &QQuickItem::visibleChildrenChanged, this, [layout] { mendRefilled(layout); });
}

} // namespace remi
