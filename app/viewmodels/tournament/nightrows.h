#pragma once

#include "app/display/tournamentrows.h"

#include <QtQml/qqmlregistration.h>

// These rows are what only the director's page and the wall show of a tournament.

namespace remi {

/// Describes one of the numbers at the head of the wall, or of the director's page.
struct WallFigure {
    QML_VALUE_TYPE(wallFigure)
    REMI_ROW(WallFigure)
    REMI_FIELD(QString, label)
    REMI_FIELD(QString, figure)
    REMI_FIELD(QString, suffix)
    REMI_FIELD(bool, muted)
};

struct PodiumStep {
    QML_VALUE_TYPE(podiumStep)
    REMI_ROW(PodiumStep)
    REMI_FIELD(QString, name)
    REMI_FIELD(QString, initial)
    REMI_FIELD(int, place)
    REMI_FIELD(QString, ordinal)
    /// This is the prize, or else the outcomeText().
    REMI_FIELD(QString, figure)
    REMI_FIELD(bool, hasPrize)
};

struct SittingCell {
    QML_VALUE_TYPE(sittingCell)
    REMI_ROW(SittingCell)
    REMI_FIELD(int, seat)
    REMI_FIELD(QString, name)
    REMI_FIELD(QString, score)
};

/// One round that a table has played in a sitting.
struct SittingRound {
    QML_VALUE_TYPE(sittingRound)
    REMI_ROW(SittingRound)
    REMI_FIELD(int, round)
    REMI_FIELD(QString, label)
    /// A round that the table never played has only scores that are filled in, and cannot be corrected.
    REMI_FIELD(bool, played)
    REMI_FIELD(QList<remi::SittingCell>, cells)
};

/// There are none once the tournament is over.
[[nodiscard]] QList<WallFigure> figureRows(const GameView &view);
/// Gives the second, the first and the third, as they stand on a podium. There are none until the end.
[[nodiscard]] QList<PodiumStep> podiumSteps(const GameView &view);
[[nodiscard]] QList<SittingRound> sittingRounds(const GameView &view, int sitting, int table);
/// Sums up a tournament that is over: its players, its rounds and its prizes.
[[nodiscard]] QList<WallFigure> resultFigures(const GameView &view);
/// Labels the first few prizes with their places.
[[nodiscard]] QList<WallFigure> prizeFigures(const std::vector<qint64> &prizes);

} // namespace remi
