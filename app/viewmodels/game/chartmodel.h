#pragma once

#include "app/service/gameview.h"

#include <QtQml/qqmlregistration.h>

namespace remi {

/// A chart has a line for each player's total or stack by round. Positions are fractions of the plot, from its top
/// left.
struct Chart {
    struct Line {
        QString name;
        int colour = 0;
        bool leads = false;
        /// There is one height for the start, and one for each counted round.
        std::vector<double> heights;
        /// A latecomer's line begins at this index of `heights`, with their starting score.
        int first = 0;
    };
    struct Mark {
        QString label;
        double position = 0;
        bool isGoal = false;
    };

    /// The lines are sorted by where they end, from the top down.
    std::vector<Line> lines;
    std::vector<Mark> levels;
    std::vector<Mark> rounds;
};

class ChartModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The game page has it")
    Q_PROPERTY(QString title READ title NOTIFY changed)

public:
    ChartModel(const GameView &view, QObject *parent) : QObject(parent), m_view(view) {}

    [[nodiscard]] Chart chart() const;
    [[nodiscard]] QString title() const;

signals:
    void changed();

private:
    const GameView &m_view;
};

} // namespace remi
