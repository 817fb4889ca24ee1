#pragma once

#include "database/database.h"
#include "model/game/game.h"

namespace remi {

struct ImportBatch {
    qint64 id = 0;
    QString source;
    int games = 0;
};

[[nodiscard]] bool hasGame(Database &database, const QString &uuid);
[[nodiscard]] qint64 openBatch(Database &database, const QString &source, const QDateTime &now);
void addToBatch(Database &database, GameId game, qint64 batch);
/// Returns the imports that can be taken back, newest first.
[[nodiscard]] std::vector<ImportBatch> loadBatches(Database &database);
/// Deletes the batch and its games. Games that were changed after the import are kept, and their ids are returned.
[[nodiscard]] std::vector<GameId> dropBatch(Database &database, qint64 batch);

} // namespace remi
