#pragma once

#include <QHash>
#include <QJsonArray>
#include <QPointer>
#include <QQuickItem>
#include <QQuickWindow>

namespace remi::browser {

/// What the page lays elements over, in the form of `Overlaid` in page/types.d.ts.
struct SpokenTree {
    QJsonArray things;
    /// The item that each id stands for.
    QHash<QString, QPointer<QQuickItem>> items;
};

/// Describes all that a screen reader should meet under `root`, in the order in which it should meet it.
[[nodiscard]] SpokenTree spokenTreeOf(QQuickItem &root);
/// Describes one text field alone, where it is in its window.
[[nodiscard]] SpokenTree spokenFieldOf(QQuickItem &field);

/// How far a Flickable is scrolled from the start of what is in it.
[[nodiscard]] QPointF scrollOf(const QQuickItem &flickable);

} // namespace remi::browser
