#pragma once

#include "database/database.h"
#include "model/book/book.h"

// These functions read the tables as the records that travel, and stamp the changes that are made to them.

namespace remi {

/// Loads the records of one of the smallKinds. `order` gets their names, oldest first.
[[nodiscard]] Records loadRecords(Database &database, RecordKind kind, QStringList *order = nullptr);
/// Loads all but the games.
[[nodiscard]] Book loadSmallRecords(Database &database);

/// Runs `write`, and stamps whatever that changes in the record.
void changeRecord(Database &database, RecordKind kind, const QString &key, const std::function<void()> &write);
void changePlayerRecord(Database &database, PlayerId id, const std::function<void()> &write);

[[nodiscard]] QStringList loadCast(Database &database, GameId game);

struct StoredCast {
    GameId game = 0;
    QStringList cast;
};

/// The key is the game's UUID.
[[nodiscard]] std::map<QString, StoredCast> loadCasts(Database &database);
[[nodiscard]] BookGame loadBookGame(Database &database, GameId id);

/// Stores a change to a game, and stamps it.
void updateAndStampGame(Database &database, const Game &before, Game &after);

} // namespace remi
