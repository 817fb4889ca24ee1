#include "app/gui/iconprovider.h"

#include <QFile>
#include <QPainter>
#include <QSvgRenderer>

namespace remi {

QImage IconProvider::requestImage(const QString &id, QSize *size, const QSize &requestedSize)
{
    QFile file(":/qt/qml/Remi/icons/" + id.section('/', 0, 0) + ".svg");
    if (!file.open(QIODevice::ReadOnly))
        return {};
    QSvgRenderer renderer(file.readAll().replace("currentColor", '#' + id.section('/', 1).toLatin1()));
    QImage image(requestedSize.isEmpty() ? renderer.defaultSize() : requestedSize, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    renderer.render(&painter);
    *size = image.size();
    return image;
}

} // namespace remi
