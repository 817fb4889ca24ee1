#pragma once

#include "app/display/row.h"
#include "app/service/gameview.h"

namespace remi {

/// A player who would get a score filled in, or one of those who would come first.
struct EndLine {
    REMI_ROW(EndLine)
    REMI_FIELD(int, place)
    REMI_FIELD(QString, name)
    REMI_FIELD(QString, initial)
    REMI_FIELD(QString, detail)
    REMI_FIELD(QString, figure)
};

/// Says what ending a club night now would do. It is empty for a game at one table.
struct EndPreview {
    REMI_ROW(EndPreview)
    /// This names the tables that would be cut off, and the next says what their rounds would count as.
    REMI_FIELD(QString, warning)
    REMI_FIELD(QString, rule)
    REMI_FIELD(QList<remi::EndLine>, filled)
    /// This counts those with a score filled in for whom there is no room.
    REMI_FIELD(QString, moreFilled)
    /// This names those who would have paid and not played.
    REMI_FIELD(QString, unplayed)
    /// These are the first three, and anyone else who would get a prize.
    REMI_FIELD(QList<remi::EndLine>, places)
};

[[nodiscard]] EndPreview endPreview(const GameView &view);

} // namespace remi
