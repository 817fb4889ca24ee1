#pragma once

#include "database/database.h"
#include "model/game/game.h"

#include <QHash>

// What sharing keeps, so that phones find their seats again after a restart. None of it is in the change log.

namespace remi {

struct Share {
    /// The secret in the address: 32 hexadecimal digits.
    QString key;
    /// The game on show. A rematch takes the share over.
    GameId game = 0;
    /// The port that it was last served on; 0 before then.
    int port = 0;
    /// A round is saved once everyone has sent theirs.
    bool savesItself = false;
    bool operator==(const Share &) const = default;
};

/// The secret of the phone that holds each player's seat.
using PhoneSeats = QHash<PlayerId, QString>;

[[nodiscard]] std::optional<Share> shareOfGame(Database &database, GameId game);
[[nodiscard]] std::optional<Share> shareWithKey(Database &database, const QString &key);
void storeShare(Database &database, const Share &share);
void dropShare(Database &database, const QString &key);
void moveShare(Database &database, GameId from, GameId to);

[[nodiscard]] PhoneSeats loadPhoneSeats(Database &database, const QString &key);
void storePhoneSeat(Database &database, const QString &key, PlayerId player, const QString &phone);
void dropPhoneSeat(Database &database, const QString &key, PlayerId player);

/// The revision at which a saved round was last undone; 0 if none ever was.
[[nodiscard]] int lastRoundUndo(Database &database, GameId game);

[[nodiscard]] std::vector<Entry> loadSent(Database &database, GameId game, int round);
void storeSent(Database &database, GameId game, int round, const Entry &entry);
void dropSent(Database &database, GameId game, SeatId seat);
/// Drops all that was sent, but for the entries of `round` at tables that have yet to report it.
void keepSentOnlyFor(Database &database, GameId game, std::optional<int> round);

} // namespace remi
