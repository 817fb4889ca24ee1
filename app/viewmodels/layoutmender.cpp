#include "app/viewmodels/layoutmender.h"

#include <QPointer>
#include <QQuickWindow>

namespace remi {
namespace {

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

} // namespace

void LayoutMender::mendItself(QQuickItem *layout) const
{
    // One with no width has not been arranged yet.
    if (layout->window() && layout->isVisible() && layout->width() > 0 && parentLayout(layout))
        MendingQueue::of(*layout->window()).addRefilled(layout);
}

void LayoutMender::mend(QQuickItem *layout) const
{
    if (QQuickItem *parent = parentLayout(layout); parent && parent->window())
        MendingQueue::of(*parent->window()).addResized(parent);
}

} // namespace remi
