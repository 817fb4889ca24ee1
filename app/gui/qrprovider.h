#pragma once

#include <QQuickImageProvider>

namespace remi {

/// Draws image://qr/TEXT, where the text is percent-encoded, with one pixel for each square of the code.
class QrProvider : public QQuickImageProvider
{
public:
    QrProvider() : QQuickImageProvider(QQuickImageProvider::Image) {}

    QImage requestImage(const QString &id, QSize *size, const QSize &requestedSize) override;
};

} // namespace remi
