#include "app/exchange/painting.h"
#include <QBuffer>
#include <QImage>

namespace remi::paint {

QFont fontOf(int size, bool bold)
{
    QFont font("Roboto");
    font.setPixelSize(size);
    font.setBold(bold);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

void drawFitted(QPainter &painter, const QRectF &box, const QString &text, int size, bool bold, Qt::Alignment alignment)
{
    while (size > 6 && QFontMetrics(fontOf(size, bold)).size(0, text).width() > box.width())
        --size;
    painter.setFont(fontOf(size, bold));
    painter.drawText(box, static_cast<int>(alignment | Qt::AlignVCenter), text);
}

void PicturePainter::write(const QRectF &box, const QString &text, QRgb colour, int size, bool bold,
                           Qt::Alignment alignment)
{
    m_painter.setPen(QColor(colour));
    drawFitted(m_painter, box, text, size, bold, alignment);
}

void PicturePainter::fill(const QRectF &box, QRgb colour, double radius)
{
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(QColor(colour));
    m_painter.drawRoundedRect(box, radius, radius);
}

QRectF PicturePainter::strip(int height, int inset)
{
    return QRectF(inset, std::exchange(m_y, m_y + height), m_width - 2 * inset, height);
}

void PicturePainter::paintTitle(const QString &title, const QString &subtitle)
{
    write(strip(30), title, feltInk, 22, true, Qt::AlignLeft);
    write(strip(20), subtitle, feltInkMuted, 13, false, Qt::AlignLeft);
}

void PicturePainter::paintBanner(const QString &headline, const QString &detail, bool crowned)
{
    QRectF banner = strip(88).adjusted(0, 14, 0, -14);
    if (crowned) {
        fill({banner.topLeft(), QSizeF(60, 60)}, gold, 30);
        const QPolygonF crown({{14, 21}, {23, 29}, {30, 16}, {37, 29}, {46, 21}, {42, 42}, {18, 42}});
        m_painter.setBrush(QColor(inkOnGold));
        m_painter.drawPolygon(crown.translated(banner.topLeft()));
        banner.setLeft(banner.left() + 74);
    }
    write(banner.adjusted(0, 0, 0, -20), headline, gold, 32, true, Qt::AlignLeft);
    write(banner.adjusted(0, 40, 0, 0), detail, feltInkMuted, 14, false, Qt::AlignLeft);
}

void PicturePainter::paintFoot(const QString &note)
{
    const QRectF foot = strip(44, 20);
    write(foot.adjusted(0, 0, -60, 0), note, feltInkMuted, 12, false, Qt::AlignLeft);
    write(foot, "Remi", feltInk, 16, true, Qt::AlignRight);
}

QByteArray pictureOf(int width, const std::function<int(QPainter &)> &paintAll)
{
    // A first pass, on no canvas to speak of, finds the height.
    QImage scrap(1, 1, QImage::Format_RGB32);
    QPainter measuring(&scrap);
    const QSize size(width, paintAll(measuring));
    // A very long picture is drawn more coarsely, so that it fits in a phone's memory.
    const double scale = std::clamp(6000.0 / size.height(), 1.0, 3.0);
    QImage image(size * scale, QImage::Format_RGB32);
    image.fill(QColor(felt));
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(scale, scale);
    paintAll(painter);
    painter.end();
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

} // namespace remi::paint
