#include "app/viewmodels/layoutmender.h"

#include <QPointer>
#include <QQuickWindow>

namespace remi {
namespace {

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

    void add(QQuickItem *layout)
    {
        if (!m_layouts.contains(layout))
            m_layouts << layout;
        polish();
    }

protected:
    void updatePolish() override
    {
        for (const QPointer<QQuickItem> &layout : std::exchange(m_layouts, {})) {
            if (!layout)
                continue;
            // A layout has no public way to be invalidated, but for a change to one of its properties.
            layout->setProperty("layoutDirection", Qt::RightToLeft);
            layout->setProperty("layoutDirection", Qt::LeftToRight);
        }
    }

private:
    using QQuickItem::QQuickItem;

    QList<QPointer<QQuickItem>> m_layouts;
};

} // namespace

void LayoutMender::mend(QQuickItem *layout) const
{
    QQuickItem *parent = layout->parentItem();
    if (parent && parent->window() && parent->inherits("QQuickLayout"))
        MendingQueue::of(*parent->window()).add(parent);
}

} // namespace remi
