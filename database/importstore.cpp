#include "database/importstore.h"

#include "database/historystore.h"
#include "database/json.h"
#include "model/base/jsonfield.h"

namespace remi {
namespace {

QString formerText(const FormerRecord &former)
{
    QJsonObject values;
    for (const auto &[key, value] : former.record.values)
        values[key] = value;
    return jsonText(QJsonObject{{"values", values},
                                {"history", historyToJson(former.record.history)},
                                {"in_money", former.inMoney},
                                {"next_undo", jsonOrNull(former.log.nextUndo)},
                                {"next_redo", jsonOrNull(former.log.nextRedo)}});
}

FormerRecord formerIn(const QJsonValue &json)
{
    FormerRecord former{{.history = historyFromJson(JsonField(json["history"]))},
                        json["in_money"].toBool(),
                        {0, optionalInt(json["next_undo"]), optionalInt(json["next_redo"])}};
    const QJsonObject values = json["values"].toObject();
    for (auto part = values.begin(); part != values.end(); ++part)
        former.record.values[part.key()] = *part;
    return former;
}

QSet<QString> selectTexts(Database &database, const QString &sql, const QVariantList &values = {})
{
    QSet<QString> texts;
    database.eachRow(sql, values, [&](const Row &row) { texts << row.text(0); });
    return texts;
}

} // namespace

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

QSet<QString> gamesOutOfMoney(Database &database)
{
    return selectTexts(database, "SELECT uuid FROM games WHERE in_money = 0");
}

qint64 openBatch(Database &database, const QString &source, const QDateTime &now)
{
    return database.insert("INSERT INTO import_batches (source, made_at) VALUES (?, ?)",
                           {source, now.toSecsSinceEpoch()});
}

void addToBatch(Database &database, qint64 batch, const QString &record, const std::optional<FormerRecord> &former,
                const History &history)
{
    database.exec("INSERT INTO arrivals VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET mark = excluded.mark",
                  {record, batch, former ? formerText(*former) : QVariant(), history.mark()});
}

std::vector<ArrivedRecord> recordsOfBatch(Database &database, qint64 batch)
try {
    std::vector<ArrivedRecord> records;
    std::vector<ChangeId> marks;
    database.eachRow("SELECT record, former, mark, EXISTS (SELECT 1 FROM arrivals WHERE record = a.record AND "
                     "batch_id > a.batch_id) FROM arrivals a WHERE batch_id = ?",
                     {batch}, [&](const Row &row) {
                         const auto name = splitRecordName(row.text(0));
                         if (!name)
                             throw JsonField::Fault{row.text(0)};
                         records.push_back({name->first, name->second, {}, row.flag(3)});
                         if (!row.value(1).isNull())
                             records.back().former = formerIn(parseJson(row.text(1)).object());
                         marks.push_back(row.id(2));
                     });
    for (int index = 0; index < countOf(records); ++index)
        records[index].hasChangedSince |=
            loadHistory(database, records[index].kind, records[index].key).mark() != marks[index];
    return records;
} catch (const JsonField::Fault &fault) {
    database.throwDamaged(fault.message);
}

std::vector<ImportBatch> loadBatches(Database &database)
{
    std::vector<ImportBatch> batches;
    database.eachRow("SELECT id, source, (SELECT count(*) FROM arrivals WHERE batch_id = b.id AND record GLOB 'game:*' "
                     "AND former IS NULL), made_at FROM import_batches b ORDER BY id DESC",
                     {}, [&](const Row &row) {
                         batches.push_back(
                             {row.id(0), row.text(1), row.number(2), QDateTime::fromSecsSinceEpoch(row.id(3)).date()});
                     });
    return batches;
}

void dropBatch(Database &database, qint64 batch)
{
    database.exec("DELETE FROM import_batches WHERE id = ?", {batch});
}

QSet<QString> playersHeldInReserve(Database &database, const std::vector<GameId> &going)
{
    return selectTexts(
        database,
        "SELECT uuid FROM players WHERE id IN (SELECT player_id FROM phone_seats) "
        "OR id IN (SELECT atom FROM changes, json_tree('[' || changes.before || ',' || changes.after || ']') "
        "WHERE action IN ('join', 'change') AND key = 'player' AND game_id NOT IN (SELECT value FROM json_each(?))) "
        "OR uuid IN (SELECT atom FROM arrivals, json_tree(former, '$.values') WHERE former IS NOT NULL)",
        {jsonText(jsonArray(going))});
}

} // namespace remi
