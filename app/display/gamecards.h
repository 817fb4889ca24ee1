#pragma once

#include "app/display/row.h"
#include "model/game/gamestate.h"

namespace remi {

struct TotalCell {
    REMI_ROW(TotalCell)
    REMI_FIELD(QString, name)
    /// This is the total, or the place in a tournament.
    REMI_FIELD(QString, figure)
    REMI_FIELD(bool, won)
};

/// Shows a game in the history, or in the preview of an import, with every player's total.
struct GameCardRow {
    REMI_ROW(GameCardRow)
    REMI_FIELD(int, gameId)
    REMI_FIELD(QString, title)
    REMI_FIELD(QString, day)
    /// This says that the game is under way, was cut short, is from paper, or does not count.
    REMI_FIELD(QString, tag)
    /// These are in seat order. A game with more players than a table holds has only its first four.
    REMI_FIELD(QList<remi::TotalCell>, totals)
    REMI_FIELD(QString, spoken)
};

/// `shortNames` take the place of those that tell only the game's own players apart.
[[nodiscard]] GameCardRow gameCard(const Game &game, const GameState &state, const QString &day,
                                   const QHash<QString, QString> &shortNames = {});

/// Names a day in a list that says its month, as in "Today" or "Sun 20".
[[nodiscard]] QString dayInMonthText(QDate day, QDate today);

} // namespace remi
