#pragma once

#include "model/book/record.h"
#include "model/game/game.h"

// A game's parts are each setting, the seats, the events, the bin, and in each round its rate ("4"), each table ("4/1")
// and each seat's entry ("4.0"). Only the seats name players, so a new name or a merge changes no game.

namespace remi {

/// A game as it travels.
struct BookGame {
    Game game;
    /// The UUID of the player who first had each seat, whoever they have been merged into since.
    QStringList cast;
    History history;
    /// Its file was changed after Remi wrote it, so it has no history that can be trusted.
    bool altered = false;
};

inline const QString seatsPart = "seats";
inline const QString eventsPart = "events";
inline const QString binPart = "bin";

/// Whether the game is in the money is each book's own affair, and is no part.
[[nodiscard]] Values valuesOf(const Game &game, const QStringList &cast);
/// Gives the parts of `game` that may differ in `other`, which is much quicker than all of a large tournament's.
[[nodiscard]] Values valuesBeside(const Game &game, const QStringList &cast, const Game &other);

/// A game's history begins with a hash of all its parts, so two games with the same history are the same.
[[nodiscard]] History historyThatBeginsAt(const Values &values);
[[nodiscard]] Record recordOf(const BookGame &game);
/// Gives nothing if the parts do not make a sound game. Each player has their UUID as their name.
[[nodiscard]] std::optional<BookGame> gameOf(const QString &uuid, const Record &record);

/// Says where in the rounds a part belongs.
struct PartPlace {
    /// This is 0 for a part that is in no round.
    int round = 0;
    std::optional<int> table;
    std::optional<SeatId> seat;
};

[[nodiscard]] PartPlace placeOfPart(const QString &key);
[[nodiscard]] const Table *tableIn(const Game &game, int round, int number);
[[nodiscard]] const Table *tableOfSeat(const Game &game, int round, SeatId seat);

} // namespace remi
