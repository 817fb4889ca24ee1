#include "database/importstore.h"

#include "database/playerstore.h"

namespace remi {

bool hasGame(Database &database, const QString &uuid)
{
    return database.value("SELECT 1 FROM games WHERE uuid = ?", {uuid}).toBool();
}

qint64 openBatch(Database &database, const QString &source, const QDateTime &now)
{
    return database.insert("INSERT INTO import_batches (source, made_at) VALUES (?, ?)",
                           {source, now.toSecsSinceEpoch()});
}

void addToBatch(Database &database, GameId game, qint64 batch)
{
    database.exec("UPDATE games SET batch_id = ? WHERE id = ?", {batch, game});
}

std::vector<ImportBatch> loadBatches(Database &database)
{
    std::vector<ImportBatch> batches;
    database.eachRow(
        "SELECT id, source, (SELECT count(*) FROM games WHERE batch_id = b.id) FROM import_batches b ORDER BY id DESC",
        {}, [&](const Row &row) { batches.push_back({row.id(0), row.text(1), row.number(2)}); });
    return batches;
}

std::vector<GameId> dropBatch(Database &database, qint64 batch)
{
    database.exec("DELETE FROM games WHERE batch_id = ? AND NOT EXISTS (SELECT 1 FROM changes WHERE game_id = id)",
                  {batch});
    std::vector<GameId> changed;
    database.eachRow("SELECT id FROM games WHERE batch_id = ?", {batch},
                     [&](const Row &row) { changed.push_back(row.id(0)); });
    database.exec("DELETE FROM import_batches WHERE id = ?", {batch});
    dropUnusedPlayers(database);
    return changed;
}

} // namespace remi
