#pragma once

#include "app/viewmodels/game/chartmodel.h"

#include <QFont>
#include <QPointer>
#include <QQuickPaintedItem>

namespace remi {

/// Paints a whole chart as one item, so that a long game with many players costs no more items than a short one.
class ChartItem : public QQuickPaintedItem
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(remi::ChartModel *chart READ model WRITE setModel NOTIFY changed REQUIRED)
    /// These give the room for the labels at the left, and for the names at the right.
    Q_PROPERTY(double labelWidth MEMBER m_labelWidth NOTIFY changed)
    Q_PROPERTY(double nameWidth MEMBER m_nameWidth NOTIFY changed)
    Q_PROPERTY(QFont font MEMBER m_font NOTIFY changed)
    Q_PROPERTY(QColor labelColour MEMBER m_labelColour NOTIFY changed)
    Q_PROPERTY(QColor levelColour MEMBER m_levelColour NOTIFY changed)
    Q_PROPERTY(QColor goalColour MEMBER m_goalColour NOTIFY changed)
    Q_PROPERTY(QList<QString> playerColours MEMBER m_playerColours NOTIFY changed)

public:
    explicit ChartItem(QQuickItem *parent = nullptr);

    [[nodiscard]] ChartModel *model() const { return m_model; }
    void setModel(ChartModel *model);
    void paint(QPainter *painter) override;

signals:
    void changed();

private:
    void paintScales(QPainter &painter, const Chart &chart, const QRectF &plot) const;
    void paintLines(QPainter &painter, const Chart &chart, const QRectF &plot) const;
    void paintNames(QPainter &painter, const Chart &chart, const QRectF &plot) const;

    QPointer<ChartModel> m_model;
    double m_labelWidth = 0;
    double m_nameWidth = 0;
    QFont m_font;
    QColor m_labelColour;
    QColor m_levelColour;
    QColor m_goalColour;
    QStringList m_playerColours;
};

} // namespace remi
