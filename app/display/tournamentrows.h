#pragma once

#include "app/display/row.h"
#include "app/service/games.h"

// What the director's page, the wall and the phones show of a tournament.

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

/// A player in a tournament's standings.
struct FieldRow {
    REMI_ROW(FieldRow)
    REMI_FIELD(int, seat)
    REMI_FIELD(QString, name)
    REMI_FIELD(int, place)
    /// 0 for someone who has no table.
    REMI_FIELD(int, table)
    /// Their prize, or else their table in words.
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
/// The tables of round `number`, each with its seats.
[[nodiscard]] QList<TableRow> tableRows(const GameView &view, int number, const std::vector<Entry> &sent = {});
/// Everyone, best first, with their table, chips and any prize.
[[nodiscard]] QList<FieldRow> fieldRows(const GameView &view);
/// Who went out in the last round that closed, and who has moved since; a sentence each.
[[nodiscard]] QStringList seatingNews(const GameView &view);
/// "1 of 4 tables reported".
[[nodiscard]] QString progressText(const GameState &state);

} // namespace remi
