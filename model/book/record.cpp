#include "model/book/record.h"

#include "model/base/jsonfield.h"

#include <QCryptographicHash>
#include <QtEndian>

#include <numeric>

namespace remi {
namespace {

constexpr int idBase = 36;

bool hasSeenPartOf(const Record &record, const Record &other, const QString &key)
{
    const ChangeId id = other.idOf(key);
    return record.history.seen.contains(id) || record.idOf(key) == id;
}

void takePart(Record &record, const Record &other, const QString &key)
{
    record.values.erase(key);
    record.history.stamps.erase(key);
    if (const auto value = other.values.find(key); value != other.values.end())
        record.values.insert(*value);
    if (const auto stamp = other.history.stamps.find(key); stamp != other.history.stamps.end())
        record.history.stamps.insert(*stamp);
}

template <typename Map>
void addKeysThatDiffer(QStringList &keys, const Map &one, const Map &other)
{
    for (const auto &[key, value] : one) {
        if (const auto found = other.find(key); found == other.end() || found->second != value)
            keys << key;
    }
    for (const auto &[key, value] : other) {
        if (!one.contains(key))
            keys << key;
    }
}

} // namespace

ChangeId History::mark() const
{
    return std::accumulate(seen.lower_bound(firstChosenId), seen.end(), ChangeId{0}, std::bit_xor());
}

QJsonObject historyToJson(const History &history)
{
    std::map<ChangeId, QStringList> keysById;
    for (const auto &[key, id] : history.stamps)
        keysById[id] << key;
    QJsonObject json;
    for (const ChangeId id : history.seen)
        json[QString::number(id, idBase)] = keysById[id].join(' ');
    return json;
}

History historyFromJson(const JsonField &json)
{
    History history;
    for (const QString &text : json.object().keys()) {
        const ChangeId id = text.toLongLong(nullptr, idBase);
        if (id < 1 || id >= 2 * firstChosenId)
            json[text].refuse(Tr::tr("is not the id of a change."));
        history.seen.insert(id);
        for (const QString &key : json[text].text().split(' ', Qt::SkipEmptyParts))
            history.stamps[key] = id;
    }
    return history;
}

QJsonValue Record::operator[](const QString &key) const
{
    const auto found = values.find(key);
    return found == values.end() ? QJsonValue(QJsonValue::Undefined) : found->second;
}

ChangeId Record::idOf(const QString &key) const
{
    if (const auto stamp = history.stamps.find(key); stamp != history.stamps.end())
        return stamp->second;
    return values.contains(key) ? hashOfPart(key, values.at(key)) : 0;
}

void Record::set(const QString &key, const QJsonValue &value, ChangeId change)
{
    if (const ChangeId former = idOf(key))
        history.seen.insert(former);
    history.seen.insert(history.stamps[key] = change);
    if (value.isUndefined())
        values.erase(key);
    else
        values[key] = value;
}

void Record::adopt(const Record &other, const QStringList &keys, ChangeId change)
{
    for (const QString &key : keys)
        set(key, other[key], change);
}

ChangeId hashOfPart(const QString &key, const QJsonValue &value)
{
    const QByteArray text = QJsonDocument(QJsonArray{key, value}).toJson(QJsonDocument::Compact);
    const QByteArray hash = QCryptographicHash::hash(text, QCryptographicHash::Md5);
    return 1 + static_cast<ChangeId>(qFromBigEndian<quint64>(hash.constData()) % (firstChosenId - 1));
}

QStringList keysThatDiffer(const Values &one, const Values &other)
{
    QStringList keys;
    addKeysThatDiffer(keys, one, other);
    return keys;
}

MergedRecord mergeRecords(const Record &mine, const Record &theirs, const Alike &alike)
{
    MergedRecord merged{mine};
    std::set<ChangeId> &seen = merged.record.history.seen;
    seen.insert(theirs.history.seen.begin(), theirs.history.seen.end());
    QStringList keys = keysThatDiffer(mine.values, theirs.values);
    addKeysThatDiffer(keys, mine.history.stamps, theirs.history.stamps);
    keys.removeDuplicates();
    for (const QString &key : std::as_const(keys)) {
        const ChangeId myId = mine.idOf(key);
        const ChangeId theirId = theirs.idOf(key);
        const bool iHaveSeen = theirId == 0 || (myId != 0 && hasSeenPartOf(mine, theirs, key));
        const bool theyHaveSeen = myId == 0 || (theirId != 0 && hasSeenPartOf(theirs, mine, key));
        const bool agree = mine[key] == theirs[key] || (alike && alike(mine[key], theirs[key]));
        const bool isDecided = iHaveSeen != theyHaveSeen;
        const bool theyWin = isDecided ? theyHaveSeen : agree && theirId > myId;
        if (const ChangeId loser = theyWin ? myId : theirId)
            seen.insert(loser);
        if (theyWin)
            takePart(merged.record, theirs, key);
        if (!agree)
            (!isDecided ? merged.conflicts : theyWin ? merged.fromTheirs : merged.fromMine) << key;
    }
    return merged;
}

} // namespace remi
