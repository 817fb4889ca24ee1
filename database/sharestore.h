#pragma once

#include "database/database.h"
#include "model/game/game.h"

#include <QHash>

// The state of sharing is stored so that phones find their seats again after a restart. It is not in the change log.

namespace remi {

struct Share {
    /// The key is the secret part of the address, and has 32 hexadecimal digits.
    QString key;
    /// The phones show this game. A rematch takes the share over.
    GameId game = 0;
    /// The share was last served on this port. It is 0 if the share has never been served.
    int port = 0;
    /// If this is set, a round is saved as soon as every player has sent an entry.
    bool savesItself = false;
    bool operator==(const Share &) const = default;
};

/// Maps each player to the secret of the phone that holds their seat.
using PhoneSeats = QHash<PlayerId, QString>;

[[nodiscard]] std::optional<Share> shareOfGame(Database &database, GameId game);
[[nodiscard]] std::optional<Share> shareWithKey(Database &database, const QString &key);
void storeShare(Database &database, const Share &share);
void dropShare(Database &database, const QString &key);
void moveShare(Database &database, GameId from, GameId to);

[[nodiscard]] PhoneSeats loadPhoneSeats(Database &database, const QString &key);
void storePhoneSeat(Database &database, const QString &key, PlayerId player, const QString &phone);
void dropPhoneSeat(Database &database, const QString &key, PlayerId player);

/// Returns the revision at which a saved round was last undone, or 0 if none ever was.
[[nodiscard]] int lastRoundUndo(Database &database, GameId game);

[[nodiscard]] std::vector<Entry> loadSent(Database &database, GameId game, int round);
void storeSent(Database &database, GameId game, int round, const Entry &entry);
void dropSent(Database &database, GameId game, const Seats &seats);
/// Drops every entry that phones have sent, except those for `round` at tables that have yet to report it.
void keepSentOnlyFor(Database &database, GameId game, std::optional<int> round);

} // namespace remi
