#pragma once

#include "database/database.h"
#include "model/game/game.h"

namespace remi {

struct ImportBatch {
    qint64 id = 0;
    QString source;
    int games = 0;
};

[[nodiscard]] std::optional<GameId> gameWithUuid(Database &database, const QString &uuid);
/// Gives the UUID of each game of that day, up to this id, that is not in the bin.
[[nodiscard]] std::map<GameId, QString> gamesOn(Database &database, QDate date, GameId last);
[[nodiscard]] qint64 openBatch(Database &database, const QString &source, const QDateTime &now);
void addToBatch(Database &database, GameId game, qint64 batch);
/// Remembers that the import changed a game which was there before, and so brought it to this revision.
void addUpdateToBatch(Database &database, GameId game, int revision, qint64 batch);
/// Lists the games that the import changed, and that nothing has changed since.
[[nodiscard]] std::vector<GameId> gamesUpdatedBy(Database &database, qint64 batch);
/// Lists the games that the import brought, and that nothing has changed since.
[[nodiscard]] std::vector<GameId> untouchedGamesOf(Database &database, qint64 batch);
/// Returns the imports that can be taken back, newest first.
[[nodiscard]] std::vector<ImportBatch> loadBatches(Database &database);
/// Deletes the batch, with its payments, its leagues and its untouched games.
void dropBatch(Database &database, qint64 batch);

} // namespace remi
