#pragma once

#include <QAccessible>
#include <QQuickItem>

namespace remi {

/// Has a screen reader speak `text` whenever it changes. The AlertMessage role alone announces nothing.
class Announcer : public QQuickItem
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString text MEMBER m_text NOTIFY textChanged)

public:
    explicit Announcer(QQuickItem *parent = nullptr) : QQuickItem(parent)
    {
        // Queued, so that the parent has its new accessible name by the time that the screen reader asks for it.
        connect(this, &Announcer::textChanged, this, &Announcer::announce, Qt::QueuedConnection);
    }

signals:
    void textChanged();

private:
    void announce()
    {
        if (m_text.isEmpty() || !parentItem() || !parentItem()->isVisible())
            return;
        QAccessibleEvent alert(parentItem(), QAccessible::Alert);
        QAccessible::updateAccessibility(&alert);
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
        QAccessibleAnnouncementEvent announcement(parentItem(), m_text);
        QAccessible::updateAccessibility(&announcement);
#endif
    }

    QString m_text;
};

} // namespace remi
