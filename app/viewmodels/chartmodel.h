#pragma once

#include "app/service/games.h"
#include "app/viewmodels/rowmodel.h"

namespace remi {

/// A line for each player's total, or stack, by round. Positions are fractions of the plot, from its top left.
class ChartModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The game page has it")
    Q_PROPERTY(remi::RowModel *lines MEMBER m_lines CONSTANT)
    Q_PROPERTY(remi::RowModel *levels MEMBER m_levels CONSTANT)
    Q_PROPERTY(remi::RowModel *steps MEMBER m_steps CONSTANT)
    Q_PROPERTY(QString title READ title NOTIFY changed)

public:
    ChartModel(const GameView &view, QObject *parent) : QObject(parent), m_view(view) {}

    void refresh();
    [[nodiscard]] QString title() const;

    /// Moves the names at the lines' ends at least `gap` apart.
    Q_INVOKABLE void spaceNames(double gap);

signals:
    void changed();

private:
    const GameView &m_view;
    RowModel *m_lines = new RowModel(this);
    RowModel *m_levels = new RowModel(this);
    RowModel *m_steps = new RowModel(this);
    double m_nameGap = 0;
};

} // namespace remi
