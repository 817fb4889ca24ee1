#include "database/playersformat.h"

#include "database/leaguestore.h"
#include "database/search.h"
#include "model/base/ids.h"
#include "model/players/names.h"

#include <QSet>
#include <QUuid>

namespace remi {
namespace {

QList<QStringList> textRows(Database &database, const QString &sql)
{
    QList<QStringList> rows;
    database.eachRow(sql, {}, [&](const Row &row) { rows << QStringList{row.text(0), row.text(1)}; });
    return rows;
}

/// Two names that differed by the cedilla alone may be two people, so one of them gets a number and both stay.
void renewKeys(Database &database, const QString &table)
{
    const auto isTaken = [&](const QString &name) {
        return database.value("SELECT 1 FROM " + table + " WHERE name_key = ?", {nameKey(name)}).toBool();
    };
    for (const QStringList &row :
         textRows(database, "SELECT name_key, name FROM " + table + " WHERE name_key GLOB '*[şţ]*'")) {
        const QString name = numberedName(row[1], isTaken);
        database.exec("UPDATE " + table + " SET name = ?, name_key = ? WHERE name_key = ?",
                      {name, nameKey(name), row[0]});
    }
}

/// An import once marked the rows that it added. A game that has been changed since gets a mark that no history has.
void moveBatchesToArrivals(Database &database)
{
    database.exec("INSERT INTO arrivals SELECT 'game:' || uuid, batch_id, NULL, -EXISTS (SELECT 1 FROM changes WHERE "
                  "game_id = id) FROM games WHERE batch_id IS NOT NULL");
    database.exec(
        "INSERT INTO arrivals SELECT 'payment:' || uuid, batch_id, NULL, 0 FROM payments WHERE batch_id IS NOT NULL");
    database.exec(
        "INSERT INTO arrivals SELECT 'league:' || name_key, batch_id, NULL, 0 FROM leagues WHERE batch_id IS NOT NULL");
    database.exec("DROP INDEX games_by_batch");
    for (const QString table : {"games", "payments", "leagues"})
        database.exec("ALTER TABLE " + table + " DROP COLUMN batch_id");
}

} // namespace

void fillInPlayersFormat(Database &database)
{
    // An import once stored a UUID as the file spelt it, with any text that followed.
    for (const QString table : {"games", "payments"}) {
        for (const QStringList &row :
             textRows(database, "SELECT id, uuid FROM " + table + " WHERE length(uuid) <> 36 OR uuid <> lower(uuid)")) {
            const QString own = QUuid::fromString(row[1]).toString(QUuid::WithoutBraces);
            const bool isTaken = database.value("SELECT 1 FROM " + table + " WHERE uuid = ?", {own}).toBool();
            database.exec("UPDATE " + table + " SET uuid = ? WHERE id = ?", {isTaken ? uuidFrom(row[1]) : own, row[0]});
        }
    }
    renewKeys(database, "players");
    renewKeys(database, "leagues");
    // Someone who was merged into another may have had a name that is in use again. Their key is theirs alone.
    QSet<QString> ids;
    for (const QStringList &row :
         textRows(database, "SELECT name_key, name FROM players ORDER BY merged_into IS NOT NULL, id")) {
        const QString id = ids.contains(uuidOfName(row[1])) ? uuidOfName(row[1] + row[0]) : uuidOfName(row[1]);
        ids << id;
        database.exec("UPDATE players SET uuid = ? WHERE name_key = ?", {id, row[0]});
    }
    database.exec("CREATE UNIQUE INDEX players_by_uuid ON players (uuid)");
    for (const QStringList &row : textRows(database, "SELECT name_key, search FROM leagues WHERE search <> ''"))
        database.exec("UPDATE leagues SET terms = ? WHERE name_key = ?",
                      {termsText(termsOfOlderLeague(database, row[1])), row[0]});
    moveBatchesToArrivals(database);
}

} // namespace remi
