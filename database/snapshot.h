#pragma once

#include "database/database.h"

#include <QSet>

// These copy a database that is in use. Only SQLite may read such a file: when a process closes any other descriptor
// of it, the system drops all of that process's locks on it.

namespace remi {

class PendingFile;

/// Creates `file` as a compact copy of the database, which must not be in a transaction.
[[nodiscard]] Result<> takeSnapshot(Database &database, PendingFile &file);

/// Writes a copy to `path` from inside a write transaction that has changed nothing yet. The lock keeps other
/// writers out, so the copy holds exactly what the transaction goes on to change.
[[nodiscard]] Result<> keepCopyUnderLock(const Database &database, const QString &path);

/// Whether the file at `otherPath` holds the same games, players and house rules. Preferences, drafts and the state
/// of sharing do not count. This leaves the other file attached, so use a connection that is closed afterwards.
[[nodiscard]] Result<bool> holdsTheSameRecords(Database &database, const QString &otherPath);

/// Names each record, in a way that is the same in every copy that has it as it is.
struct Inventory {
    QSet<QString> games;
    /// These are the same games, each with how often it has been changed.
    QSet<QString> revisions;
    QSet<QString> payments;
    QSet<QString> leagues;
    QSet<QString> houseRules;
};

[[nodiscard]] Inventory inventoryOf(Database &database);

} // namespace remi
