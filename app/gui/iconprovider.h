#pragma once

#include <QQuickImageProvider>

namespace remi {

/// Draws image://icon/NAME/RRGGBB from the SVG of that name, in that colour, on any renderer.
class IconProvider : public QQuickImageProvider
{
public:
    IconProvider() : QQuickImageProvider(QQuickImageProvider::Image) {}

    QImage requestImage(const QString &id, QSize *size, const QSize &requestedSize) override;
};

} // namespace remi
