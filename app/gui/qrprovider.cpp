#include "app/gui/qrprovider.h"

#include "app/exchange/qrcode.h"
#include "model/base/lists.h"

namespace remi {

QImage QrProvider::requestImage(const QString &id, QSize *size, const QSize & /*requestedSize*/)
{
    const QrModules modules = qrModules(QUrl::fromPercentEncoding(id.toUtf8()));
    QImage image(countOf(modules), countOf(modules), QImage::Format_RGB32);
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            image.setPixelColor(x, y, modules[y][x] ? Qt::black : Qt::white);
    }
    *size = image.size();
    return image;
}

} // namespace remi
