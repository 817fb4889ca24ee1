#pragma once

#include <QPainter>

// The printed sheets and the pictures for a chat share these colours and this way of writing.

namespace remi::paint {

constexpr QRgb felt = 0x14503C;
constexpr QRgb feltRaised = 0x1D5E47;
constexpr QRgb feltInk = 0xFBF7EC;
constexpr QRgb feltInkMuted = 0xC4DCCD;
constexpr QRgb gold = 0xF0C45A;
constexpr QRgb inkOnGold = 0x2A1F00;
constexpr QRgb paper = 0xF6F0E1;
constexpr QRgb ink = 0x1B2620;
constexpr QRgb inkMuted = 0x565E56;
constexpr QRgb goldWash = 0xF8E6B2;
constexpr QRgb alert = 0xAE2620;
constexpr QRgb line = 0xDED4BB;
constexpr QRgb players[]{0x1D5FB4, 0xB04116, 0x7643B2, 0x096F74, 0xB02C6F, 0x546C10, 0x7C5236, 0x4D5B71};

[[nodiscard]] QFont fontOf(int size, bool bold = false);

/// Writes one line in the painter's colour, and shrinks it until it fits the box.
void drawFitted(QPainter &painter, const QRectF &box, const QString &text, int size, bool bold,
                Qt::Alignment alignment);

/// Draws the parts of a picture for a chat from the top down, in the pixels of a phone.
class PicturePainter
{
public:
    PicturePainter(QPainter &painter, int width) : m_painter(painter), m_width(width) {}

protected:
    static constexpr int margin = 16;

    void write(const QRectF &box, const QString &text, QRgb colour, int size, bool bold = false,
               Qt::Alignment alignment = Qt::AlignHCenter);
    void fill(const QRectF &box, QRgb colour, double radius);
    /// Takes the next strip of the picture.
    QRectF strip(int height, int inset = margin);

    void paintTitle(const QString &title, const QString &subtitle);
    void paintBanner(const QString &headline, const QString &detail, bool crowned);
    void paintFoot(const QString &note);

    QPainter &m_painter;
    int m_width;
    int m_y = margin;
};

/// Makes a PNG on felt. `paintAll` is called twice, and gives the height that it took.
[[nodiscard]] QByteArray pictureOf(int width, const std::function<int(QPainter &)> &paintAll);

} // namespace remi::paint
