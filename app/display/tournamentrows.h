#pragma once

#include "app/display/row.h"
#include "app/service/games.h"

// These rows are what the director's page, the wall and the phones show of a tournament.

namespace remi {

struct SeatRow {
    REMI_ROW(SeatRow)
    REMI_FIELD(QString, name)
    REMI_FIELD(QString, note)
};

struct TableRow {
    REMI_ROW(TableRow)
    REMI_FIELD(int, number)
    REMI_FIELD(QString, title)
    REMI_FIELD(bool, reported)
    /// This says in a word whether the table has reported.
    REMI_FIELD(QString, stage)
    REMI_FIELD(QList<remi::SeatRow>, seats)
};

/// Describes a player in a tournament's standings.
struct FieldRow {
    REMI_ROW(FieldRow)
    REMI_FIELD(int, seat)
    REMI_FIELD(QString, name)
    REMI_FIELD(int, place)
    /// This is 0 for someone who has no table.
    REMI_FIELD(int, table)
    /// This names the player's prize, or else their table.
    REMI_FIELD(QString, aside)
    REMI_FIELD(QString, figure)
    REMI_FIELD(bool, playing)
    REMI_FIELD(bool, leads)
};

/// Marks the table's dealer. It is empty for anyone else.
[[nodiscard]] QString dealerNote(const OpenTable &table, SeatId seat);
/// Gives a player's seat at their table in the current round, counted from 1.
[[nodiscard]] int seatNumber(const Game &game, const OpenTable &table, SeatId seat);
/// Gives "Table 3", or "Final table" once the field has shrunk to one.
[[nodiscard]] QString tableTitle(const Game &game, int round, int table);
/// Gives the tables of round `number`, each with its seats.
[[nodiscard]] QList<TableRow> tableRows(const GameView &view, int number, const std::vector<Entry> &sent = {});
/// Lists everyone, best first, with their table, their chips and any prize.
[[nodiscard]] QList<FieldRow> fieldRows(const GameView &view);
/// Gives a sentence for each player who was knocked out in the last round that closed, or who has moved since.
[[nodiscard]] QStringList seatingNews(const GameView &view);
/// Says how far the round has come, as in "1 of 4 tables reported".
[[nodiscard]] QString progressText(const GameState &state);

} // namespace remi
