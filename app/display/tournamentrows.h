#pragma once

#include "app/display/row.h"
#include "app/service/gameview.h"

// These rows are what the director's page, the wall and the phones show of a tournament.

namespace remi {

struct SeatRow {
    REMI_ROW(SeatRow)
    REMI_FIELD(QString, name)
    REMI_FIELD(QString, note)
    /// This is the player's stack, or their total in the sitting.
    REMI_FIELD(QString, figure)
    /// The player has come from another table for this stage.
    REMI_FIELD(bool, moved)
    /// This is what the round has done to a stack, as in "+1380". It is empty until the table has reported.
    REMI_FIELD(QString, change)
    REMI_FIELD(bool, gains)
};

struct TableRow {
    REMI_ROW(TableRow)
    REMI_FIELD(int, number)
    REMI_FIELD(QString, title)
    REMI_FIELD(bool, reported)
    /// The table has too few players to play, as where one has a bye.
    REMI_FIELD(bool, idle)
    /// This says whether the table has reported, or in a sitting which round it is at.
    REMI_FIELD(QString, stage)
    /// These two remind a table of the contract that it is playing.
    REMI_FIELD(QString, contract)
    REMI_FIELD(QList<QString>, cards)
    REMI_FIELD(bool, hasScores)
    /// This is how far the table has come in a sitting.
    REMI_FIELD(int, roundsPlayed)
    REMI_FIELD(QList<remi::SeatRow>, seats)
};

/// Describes a player in a tournament's standings.
struct FieldRow {
    REMI_ROW(FieldRow)
    REMI_FIELD(int, seat)
    REMI_FIELD(QString, name)
    /// This is 0 for someone who has no place.
    REMI_FIELD(int, place)
    /// This is 0 for someone who has no table.
    REMI_FIELD(int, table)
    /// This names the player's prize, or else their table.
    REMI_FIELD(QString, aside)
    REMI_FIELD(QString, figure)
    REMI_FIELD(bool, playing)
    REMI_FIELD(bool, leads)
    REMI_FIELD(bool, hasLeft)
    /// The player has left, and the figure would mislead, since it is not what they rank by.
    REMI_FIELD(bool, showsOutcome)
    REMI_FIELD(QString, prize)
    /// This says how someone's night has ended, as in "Out, round 6" or "1200 chips".
    REMI_FIELD(QString, outcome)
    /// These are what each sitting so far has put into the total.
    REMI_FIELD(QList<QString>, sittings)
};

/// Marks the table's dealer. It is empty for anyone else.
[[nodiscard]] QString dealerNote(const OpenTable &table, SeatId seat);
/// Gives a player's seat at their table in the current round, counted from 1.
[[nodiscard]] int seatNumber(const Game &game, const OpenTable &table, SeatId seat);
/// Gives "Table 3", or "Final table" once the field has shrunk to one.
[[nodiscard]] QString tableTitle(const Game &game, int round, int table);
/// Gives the tables of that stage, each with its seats.
[[nodiscard]] QList<TableRow> tableRows(const GameView &view, int stage, const std::vector<Entry> &sent = {});
/// Lists everyone, best first, with their table, the figure that they rank by, and any prize.
[[nodiscard]] QList<FieldRow> fieldRows(const GameView &view);
/// Says how a player's night has ended. Unlike a bare figure, it cannot be taken for a prize that stands beside it.
[[nodiscard]] QString outcomeText(const Game &game, const Standing &player);
/// Gives a sentence for each player who was knocked out in the last round that closed, or who has moved since.
[[nodiscard]] QStringList seatingNews(const GameView &view);
/// Says how far the round has come, as in "1 of 4 tables reported".
[[nodiscard]] QString progressText(const GameState &state);

/// Names the tables that everyone else is waiting for. It is empty while more than two are playing, or none has
/// finished.
[[nodiscard]] QString waitingText(const GameState &state);

/// Lists everyone who has a seat, by name, with their table as the note and their seat at it as the figure.
[[nodiscard]] QList<SeatRow> seatsByName(const GameView &view);

/// Tells one player what they must know first, as in "Move to table 2" or "You are out". It is often empty.
[[nodiscard]] QString ownNewsText(const GameView &view, SeatId seat);

} // namespace remi
