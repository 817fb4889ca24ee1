#pragma once

#include "app/display/row.h"
#include "app/service/games.h"

// The rows that several pages show of a game.

namespace remi {

struct PlayerRow {
    REMI_ROW(PlayerRow)
    REMI_FIELD(int, seat)
    REMI_FIELD(QString, name)
    REMI_FIELD(QString, initial)
    /// An index into the palette. It is -1 in a tournament, where players have no colours.
    REMI_FIELD(int, colour)
};

/// A player's total, chips and place, in words.
struct StandingRow {
    REMI_ROW(StandingRow)
    REMI_FIELD(remi::PlayerRow, player)
    REMI_FIELD(QString, total)
    REMI_FIELD(QString, chips)
    REMI_FIELD(bool, inDebt)
    REMI_FIELD(bool, hasLeft)
    /// What the game is won by: the total, or the stack in a knock-out.
    REMI_FIELD(QString, figure)
    /// The other of those two numbers, and any prize.
    REMI_FIELD(QString, second)
    REMI_FIELD(QString, note)
    /// As progressOf() gives it.
    REMI_FIELD(double, progress)
    REMI_FIELD(bool, leads)
    REMI_FIELD(int, place)
};

/// A game as a line in a list.
struct GameRow {
    REMI_ROW(GameRow)
    REMI_FIELD(int, gameId)
    REMI_FIELD(QString, rulesName)
    REMI_FIELD(QString, description)
    REMI_FIELD(QString, playerNames)
    REMI_FIELD(QString, status)
    REMI_FIELD(bool, finished)
    REMI_FIELD(QList<remi::StandingRow>, players)
};

/// What the window and the phones say about the next round. All of it is empty once the game is over.
struct RoundHeading {
    QString round;
    /// This names the dealer and the PCR.
    QString deal;
    QString contract;
    /// These cards would meet the contract.
    QStringList cards;
};

[[nodiscard]] RoundHeading roundHeading(const GameView &view);

[[nodiscard]] PlayerRow playerRow(const Game &game, SeatId seat);
[[nodiscard]] QList<PlayerRow> playerRows(const Game &game, const Seats &seats);

/// How far `total` has come toward the target, from 0 to 1; -1 in a game without one.
[[nodiscard]] double progressOf(const Game &game, int total);

/// Whether the player has the crown: in first place, and not level with everyone.
[[nodiscard]] bool wearsCrown(const GameView &view, SeatId seat);

[[nodiscard]] QList<StandingRow> standingRows(const GameView &view, const Seats &seats);
[[nodiscard]] GameRow gameRow(const GameView &view);

} // namespace remi
