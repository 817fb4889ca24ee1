#include "database/importstore.h"

#include "database/gamequeries.h"
#include "database/playerstore.h"

namespace remi {

std::optional<GameId> gameWithUuid(Database &database, const QString &uuid)
{
    const QVariant id = database.value("SELECT id FROM games WHERE uuid = ?", {uuid});
    return id.isNull() ? std::nullopt : std::optional(id.toLongLong());
}

std::map<GameId, QString> gamesOn(Database &database, QDate date, GameId last)
{
    std::map<GameId, QString> games;
    database.eachRow("SELECT id, uuid FROM games WHERE in_bin = 0 AND date = ? AND id <= ?",
                     {date.toString(Qt::ISODate), last}, [&](const Row &row) { games[row.id(0)] = row.text(1); });
    return games;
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

void addUpdateToBatch(Database &database, GameId game, int revision, qint64 batch)
{
    database.exec("INSERT INTO import_updates VALUES (?, ?, ?)", {game, revision, batch});
}

std::vector<GameId> gamesUpdatedBy(Database &database, qint64 batch)
{
    return selectIds(
        database,
        "SELECT game_id FROM import_updates u WHERE batch_id = ? AND revision = (SELECT max(revision) FROM changes WHERE game_id = u.game_id)",
        {batch});
}

std::vector<GameId> untouchedGamesOf(Database &database, qint64 batch)
{
    return selectIds(
        database,
        "SELECT id FROM games WHERE batch_id = ? AND NOT EXISTS (SELECT 1 FROM changes WHERE game_id = id) ORDER BY id",
        {batch});
}

void dropBatch(Database &database, qint64 batch)
{
    database.exec("DELETE FROM games WHERE batch_id = ? AND NOT EXISTS (SELECT 1 FROM changes WHERE game_id = id)",
                  {batch});
    database.exec("DELETE FROM import_batches WHERE id = ?", {batch});
    dropUnusedPlayers(database);
}

} // namespace remi
