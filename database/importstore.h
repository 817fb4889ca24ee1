#pragma once

#include "database/changelog.h"
#include "model/book/book.h"

namespace remi {

struct ImportBatch {
    qint64 id = 0;
    QString source;
    /// This counts the games that it added.
    int games = 0;
    QDate day;
};

/// What a record was before an import changed it.
struct FormerRecord {
    Record record;
    /// These two are a game's alone.
    bool inMoney = true;
    LogHead log;
};

struct ArrivedRecord {
    RecordKind kind = RecordKind::Game;
    QString key;
    /// There is none for a record that the import added.
    std::optional<FormerRecord> former;
    /// A user, or a later import, has changed it.
    bool hasChangedSince = false;
};

[[nodiscard]] std::optional<GameId> gameWithUuid(Database &database, const QString &uuid);
/// Gives the UUID of each game of that day, up to this id, that is not in the bin.
[[nodiscard]] std::map<GameId, QString> gamesOn(Database &database, QDate date, GameId last);
/// Lists the UUIDs of the games that make no debt since they arrived alone.
[[nodiscard]] QSet<QString> gamesOutOfMoney(Database &database);

[[nodiscard]] qint64 openBatch(Database &database, const QString &source, const QDateTime &now);
/// Remembers that the import left the record with this history.
void addToBatch(Database &database, qint64 batch, const QString &record, const std::optional<FormerRecord> &former,
                const History &history);
[[nodiscard]] std::vector<ArrivedRecord> recordsOfBatch(Database &database, qint64 batch);
/// Returns the imports that can be taken back, newest first.
[[nodiscard]] std::vector<ImportBatch> loadBatches(Database &database);
/// Forgets the batch, and changes none of its records.
void dropBatch(Database &database, qint64 batch);
/// Lists the UUIDs of the players whom a phone names, or a step or an import that can be taken back. The steps of the
/// games that are `going` do not count.
[[nodiscard]] QSet<QString> playersHeldInReserve(Database &database, const std::vector<GameId> &going);

} // namespace remi
