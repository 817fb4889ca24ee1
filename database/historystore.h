#pragma once

#include "database/database.h"
#include "model/book/book.h"

// A record's history is stored as steps, so that a change appends one small row and reads none.

namespace remi {

/// The key of the map is that of the record. Given a `key`, it holds that one at most.
[[nodiscard]] std::map<QString, History> loadHistories(Database &database, RecordKind kind,
                                                       const std::optional<QString> &key = {});
[[nodiscard]] History loadHistory(Database &database, RecordKind kind, const QString &key);
/// Replaces all the steps. An empty history leaves none.
void storeHistory(Database &database, RecordKind kind, const QString &key, const History &history);

/// Gives a new id to the change between these values, which need not hold the parts that are equal in both. If it is
/// the record's first change, the history starts with what `beginning` gives.
void stampChange(Database &database, RecordKind kind, const QString &key, const Values &before, const Values &after,
                 const std::function<History()> &beginning = {});

} // namespace remi
