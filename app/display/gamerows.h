#pragma once

#include "app/display/row.h"
#include "app/service/games.h"

// These are the rows that several pages show of a game.

namespace remi {

struct PlayerRow {
    REMI_ROW(PlayerRow)
    REMI_FIELD(int, seat)
    REMI_FIELD(QString, name)
    REMI_FIELD(QString, initial)
    /// This is an index into the palette. It is -1 in a tournament, where players have no colours.
    REMI_FIELD(int, colour)
};

/// Puts a player's total, chips and place into words.
struct StandingRow {
    REMI_ROW(StandingRow)
    REMI_FIELD(remi::PlayerRow, player)
    REMI_FIELD(QString, total)
    REMI_FIELD(QString, chips)
    REMI_FIELD(bool, inDebt)
    REMI_FIELD(bool, hasLeft)
    /// This is the number that the game is won by: the total, or the stack in a knock-out.
    REMI_FIELD(QString, figure)
    /// This holds the other of those two numbers, and any prize.
    REMI_FIELD(QString, second)
    REMI_FIELD(QString, note)
    /// This is the total's progressOf().
    REMI_FIELD(double, progress)
    REMI_FIELD(bool, leads)
    REMI_FIELD(int, place)
};

/// Describes a game as a line in a list.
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

/// Holds what the window and the phones say about the next round. All of it is empty once the game is over.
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

/// Says how far `total` has come toward the target, from 0 to 1. It gives -1 in a game without a target.
[[nodiscard]] double progressOf(const Game &game, int total);

/// A player wears the crown when they are in first place and not level with everyone.
[[nodiscard]] bool wearsCrown(const GameView &view, SeatId seat);

[[nodiscard]] QList<StandingRow> standingRows(const GameView &view, const Seats &seats);
[[nodiscard]] GameRow gameRow(const GameView &view);

} // namespace remi
