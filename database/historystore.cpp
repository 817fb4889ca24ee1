#include "database/historystore.h"

#include "database/json.h"
#include "model/base/jsonfield.h"

namespace remi {
namespace {

/// `former` holds the hash of each part that the step changed. That was its id, unless an earlier step stamped it.
void addStep(History &history, History step, const QJsonObject &former)
{
    for (auto part = former.begin(); part != former.end(); ++part) {
        if (!history.stamps.contains(part.key()))
            history.seen.insert(part->toInteger());
    }
    history.seen.merge(step.seen);
    for (const auto &[key, id] : step.stamps)
        history.stamps[key] = id;
}

void insertStep(Database &database, const QString &name, int number, const History &step, const QJsonObject &former)
{
    database.exec("INSERT INTO histories VALUES (?, ?, ?, ?)",
                  {name, number, jsonText(historyToJson(step)), jsonText(former)});
}

} // namespace

std::map<QString, History> loadHistories(Database &database, RecordKind kind, const std::optional<QString> &key)
try {
    const QString prefix = recordName(kind, {});
    const QString first = prefix + key.value_or(QString());
    // A semicolon is the character after the colon that ends the prefix.
    const QString last = key ? first : prefix.chopped(1) + ';';
    std::map<QString, History> histories;
    database.eachRow("SELECT record, changes, former FROM histories WHERE record BETWEEN ? AND ? ORDER BY record, step",
                     {first, last}, [&](const Row &row) {
                         addStep(histories[row.text(0).mid(prefix.size())],
                                 historyFromJson(JsonField(parseJson(row.text(1)).object())),
                                 parseJson(row.text(2)).object());
                     });
    return histories;
} catch (const JsonField::Fault &fault) {
    database.throwDamaged(fault.message);
}

History loadHistory(Database &database, RecordKind kind, const QString &key)
{
    return loadHistories(database, kind, key)[key];
}

void storeHistory(Database &database, RecordKind kind, const QString &key, const History &history)
{
    database.exec("DELETE FROM histories WHERE record = ?", {recordName(kind, key)});
    if (!history.seen.empty())
        insertStep(database, recordName(kind, key), 1, history, {});
}

void stampChange(Database &database, RecordKind kind, const QString &key, const Values &before, const Values &after,
                 const std::function<History()> &beginning)
{
    const QString name = recordName(kind, key);
    const int steps = database.value("SELECT max(step) FROM histories WHERE record = ?", {name}).toInt();
    History step = steps == 0 && beginning ? beginning() : History();
    const ChangeId id = newChangeId();
    step.seen.insert(id);
    QJsonObject former;
    for (const QString &part : keysThatDiffer(before, after)) {
        step.stamps[part] = id;
        if (before.contains(part))
            former[part] = hashOfPart(part, before.at(part));
    }
    insertStep(database, name, steps + 1, step, former);
}

} // namespace remi
