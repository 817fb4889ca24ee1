#pragma once

#include "app/service/store.h"
#include "database/replacing.h"

namespace remi {

constexpr int automaticBackupsKept = 7;
/// In the window, a backup passes through memory. A thousand games take about three megabytes.
constexpr qint64 maxBackupBytes = qint64(1) << 30;

/// Refuses the database and its journal, under any name. Only SQLite may open or replace those.
[[nodiscard]] Result<> checkNotTheDatabase(const QString &databasePath, const QString &path);

/// Writes a checked copy of the whole database. A file at `path` is replaced only once the copy is complete.
[[nodiscard]] Result<> backUp(Store &store, const QString &path);

/// Remembers that the user has a backup of every game so far, somewhere other than beside the database.
[[nodiscard]] Result<> markBackedUp(Store &store);
[[nodiscard]] Result<int> gamesSinceBackup(Store &store);

[[nodiscard]] QString backupFolder(const QString &databasePath);
/// Makes or renews the day's backup, and then drops the oldest. A day on which nothing has changed gets none.
[[nodiscard]] Result<> backUpIfDue(Store &store);
/// Returns the path of the newest automatic backup that passes the integrity check.
[[nodiscard]] std::optional<QString> newestGoodBackup(const QString &databasePath);

/// Checks the backup, which may be of an older format, and gives its contents to the database, which may be damaged
/// or in use. A Store that was open before must be opened again.
[[nodiscard]] Result<Replacement> restoreBackup(const QString &databasePath, const QString &backupPath,
                                                const QDateTime &now,
                                                int busyTimeoutMs = Database::defaultBusyTimeoutMs);

} // namespace remi
