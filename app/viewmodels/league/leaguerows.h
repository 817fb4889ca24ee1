#pragma once

#include "app/display/gamerows.h"
#include "app/service/leagues.h"

#include <QtQml/qqmlregistration.h>

namespace remi {

/// One result of one player: a place, or the points that it gave.
struct ResultMark {
    QML_VALUE_TYPE(resultMark)
    REMI_ROW(ResultMark)
    /// This is empty for a game that the player was not in.
    REMI_FIELD(QString, figure)
    REMI_FIELD(bool, won)
    REMI_FIELD(bool, dropped)
};

struct LeagueRow {
    QML_VALUE_TYPE(leagueRow)
    REMI_ROW(LeagueRow)
    REMI_FIELD(remi::PlayerRow, player)
    REMI_FIELD(int, rank)
    REMI_FIELD(QString, games)
    REMI_FIELD(QString, wins)
    REMI_FIELD(QString, points)
    REMI_FIELD(QString, share)
    /// These are the last five places, with the latest last.
    REMI_FIELD(QList<remi::ResultMark>, places)
    /// These are the points from each of the league's latest games.
    REMI_FIELD(QList<remi::ResultMark>, nights)
    REMI_FIELD(QString, spoken)

    /// Counts back from the latest game. QML cannot take one item of a list safely while the list changes.
    Q_INVOKABLE remi::ResultMark nightAt(int gamesAgo) const { return nights.value(nights.size() - 1 - gamesAgo); }
};

/// A figure that stands on a tile or at the head of a column.
struct LabelledFigure {
    QML_VALUE_TYPE(labelledFigure)
    REMI_ROW(LabelledFigure)
    REMI_FIELD(QString, figure)
    REMI_FIELD(QString, label)
    REMI_FIELD(QString, detail)
};

[[nodiscard]] QList<LeagueRow> leagueRows(const League &league);
/// Gives the number and the date of each game that LeagueRow::nights has a mark for.
[[nodiscard]] QList<LabelledFigure> nightHeadings(const League &league);
[[nodiscard]] QList<LabelledFigure> recordTiles(const Statistics &statistics);

} // namespace remi
