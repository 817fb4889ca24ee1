#pragma once

#include "model/base/ids.h"

#include <QJsonObject>
#include <QStringList>

#include <functional>
#include <map>
#include <set>

// A game, a player, a payment, a league and a set of house rules each travel as a record, which is a map of parts. A
// part is a multi-value register, and the record's history is its causal context.

namespace remi {

class JsonField;

/// A part that has its default is left out, so that a later Remi can add parts. A key holds no space.
using Values = std::map<QString, QJsonValue>;

struct History {
    /// The change that last set or removed each part. Any other part has a hash of its key and value as its id, so the
    /// form of a released value must never change.
    std::map<QString, ChangeId> stamps;
    std::set<ChangeId> seen;

    /// Sums up the changes that someone has made, so that it can be told later whether there have been more.
    [[nodiscard]] ChangeId mark() const;
    bool operator==(const History &) const = default;
};

/// Maps each id that has been seen to the keys of the parts that it stamps, with spaces between.
[[nodiscard]] QJsonObject historyToJson(const History &history);
/// Throws a JsonField::Fault.
[[nodiscard]] History historyFromJson(const JsonField &json);

struct Record {
    Values values;
    History history;

    /// It is undefined for a part that the record does not have.
    [[nodiscard]] QJsonValue operator[](const QString &key) const;
    /// It is 0 for a part that the record has never had.
    [[nodiscard]] ChangeId idOf(const QString &key) const;
    /// An undefined value removes the part.
    void set(const QString &key, const QJsonValue &value, ChangeId change);
    /// Gives these parts the values that `other` has, as a new change.
    void adopt(const Record &other, const QStringList &keys, ChangeId change);
    bool operator==(const Record &) const = default;
};

using Records = std::map<QString, Record>;

[[nodiscard]] ChangeId hashOfPart(const QString &key, const QJsonValue &value);
[[nodiscard]] QStringList keysThatDiffer(const Values &one, const Values &other);

/// Whether two values of a part that are not equal mean the same.
using Alike = std::function<bool(const QJsonValue &, const QJsonValue &)>;

struct MergedRecord {
    /// It has seen all that either side had. A part that is in conflict is still mine.
    Record record;
    /// These list the parts that the two sides disagreed on, by whose word stands.
    QStringList fromMine;
    QStringList fromTheirs;
    QStringList conflicts;
};

/// The side that has seen the other's change of a part wins it. If that decides nothing, values that are alike keep the
/// greater id, and any others are in conflict.
[[nodiscard]] MergedRecord mergeRecords(const Record &mine, const Record &theirs, const Alike &alike = {});

} // namespace remi
