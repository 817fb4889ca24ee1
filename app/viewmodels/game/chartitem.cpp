#include "app/viewmodels/game/chartitem.h"

#include <QPainter>

#include <ranges>

namespace remi {
namespace {

constexpr double dotRadius = 4;
// Past this many players the lines form a band, and thin ones both read better and paint far quicker.
constexpr int mostThickLines = 16;

double yIn(const QRectF &plot, double fraction)
{
    return plot.top() + fraction * plot.height();
}

} // namespace

ChartItem::ChartItem(QQuickItem *parent) : QQuickPaintedItem(parent)
{
    setAntialiasing(true);
    connect(this, &ChartItem::changed, this, [this] { update(); });
}

void ChartItem::setModel(ChartModel *model)
{
    if (m_model)
        m_model->disconnect(this);
    m_model = model;
    if (model)
        connect(model, &ChartModel::changed, this, &ChartItem::changed);
    emit changed();
}

void ChartItem::paint(QPainter *painter)
{
    const int textSize = m_font.pixelSize();
    const QRectF plot = boundingRect().adjusted(m_labelWidth, textSize, -m_nameWidth, -2 * textSize);
    if (!m_model || !plot.isValid())
        return;
    const Chart chart = m_model->chart();
    painter->setFont(m_font);
    paintScales(*painter, chart, plot);
    paintLines(*painter, chart, plot);
    paintNames(*painter, chart, plot);
}

void ChartItem::paintScales(QPainter &painter, const Chart &chart, const QRectF &plot) const
{
    const double room = m_labelWidth - 6;
    for (const Chart::Mark &level : chart.levels) {
        const double y = std::round(yIn(plot, level.position));
        painter.fillRect(QRectF(plot.left(), y, plot.width(), 1), level.isGoal ? m_goalColour : m_levelColour);
        // A number shrinks to fit, since a cut one would be a wrong one.
        const double scale = std::min(1.0, room / QFontMetricsF(m_font).horizontalAdvance(level.label));
        painter.save();
        painter.translate(room, y);
        painter.scale(scale, scale);
        painter.setPen(level.isGoal ? m_goalColour : m_labelColour);
        painter.drawText(QRectF(), Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, level.label);
        painter.restore();
    }
    painter.setPen(m_labelColour);
    for (const Chart::Mark &round : chart.rounds)
        painter.drawText(QRectF(plot.left() + round.position * plot.width(), plot.bottom() + 6, 0, 0),
                         Qt::AlignHCenter | Qt::AlignTop | Qt::TextDontClip, round.label);
}

void ChartItem::paintLines(QPainter &painter, const Chart &chart, const QRectF &plot) const
{
    const bool crowded = countOf(chart.lines) > mostThickLines;
    // The lines are painted from the bottom up, so that the leader's lies on top.
    for (const Chart::Line &line : chart.lines | std::views::reverse) {
        const int rounds = std::max(1, countOf(line.heights) - 1);
        const auto pointAt = [&](int round) {
            return QPointF(plot.left() + plot.width() * round / rounds, yIn(plot, line.heights[round]));
        };
        // One wide polyline takes more than linear time to paint, and separate strokes do not.
        QList<QLineF> strokes;
        const int stride = std::max(1, static_cast<int>(rounds / plot.width()));
        for (int round = countOf(line.heights) - 1; round > line.first; round -= stride)
            strokes << QLineF(pointAt(std::max(line.first, round - stride)), pointAt(round));
        const bool thin = crowded && &line != &chart.lines.front();
        const int width = thin ? 0 : line.leads ? 4 : 2;
        painter.setPen(QPen(QColor(m_playerColours.value(line.colour)), width, Qt::SolidLine, Qt::RoundCap));
        painter.drawLines(strokes);
        if (line.first > 0) {
            painter.setBrush(Qt::NoBrush);
            painter.drawEllipse(pointAt(line.first), dotRadius, dotRadius);
        }
    }
}

void ChartItem::paintNames(QPainter &painter, const Chart &chart, const QRectF &plot) const
{
    // Names keep a line's height apart. When they cannot all fit, those at the top get the room.
    const double gap = m_font.pixelSize() + 2;
    const int count = std::min(countOf(chart.lines), static_cast<int>(plot.height() / gap) + 2);
    double nameY = -gap / 2;
    for (int index = 0; index < count; ++index) {
        const Chart::Line &line = chart.lines[index];
        const QPointF end(plot.right(), yIn(plot, line.heights.back()));
        const QColor colour(m_playerColours.value(line.colour));
        nameY = std::max(nameY + gap, std::min(end.y(), plot.bottom() - gap * (count - 1 - index)));
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawEllipse(end, dotRadius, dotRadius);
        painter.setPen(colour);
        painter.drawText(QRectF(end.x() + 2 * dotRadius, nameY, 0, 0), Qt::AlignVCenter | Qt::TextDontClip,
                         QFontMetricsF(m_font).elidedText(line.name, Qt::ElideRight, m_nameWidth - 2 * dotRadius));
    }
}

} // namespace remi
