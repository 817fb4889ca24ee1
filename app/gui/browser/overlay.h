#pragma once

#include "app/gui/browser/spokentree.h"

namespace remi::browser {

/// Keeps the page's elements over the canvas in step with the window, and acts on what is done to them. There is one
/// for the text field that has the focus, and for a screen reader there is one for everything.
class Overlay : public QObject
{
    Q_OBJECT

public:
    explicit Overlay(QQuickWindow &window);

private slots:
    void show();

private:
    void listen(const QString &event, const std::function<void(QQuickItem &, const QJsonObject &)> &act);
    void setReading(bool reading);
    void followFocus();

    QQuickWindow &m_window;
    bool m_reading = false;
    bool m_isTyping = false;
    QPointer<QQuickItem> m_field;
    SpokenTree m_shown;
};

} // namespace remi::browser
