#pragma once

#include "app/service/store.h"

namespace remi {

constexpr int automaticBackupsKept = 7;

/// Refuses to write another file over the database itself.
[[nodiscard]] Result<> checkNotTheDatabase(const QString &databasePath, const QString &path);

/// A checked copy of the whole database. A file at `path` is replaced only once the copy is whole.
[[nodiscard]] Result<> backUp(Store &store, const QString &path);

[[nodiscard]] QString backupFolder(const QString &databasePath);
/// Makes the day's backup if there are games and it is not made yet, and then drops the oldest.
[[nodiscard]] Result<> backUpIfDue(Store &store);
/// The newest automatic backup that passes the check.
[[nodiscard]] std::optional<QString> newestGoodBackup(const QString &databasePath);

/// Replaces the database, which may be damaged, and gives the path at which the old one is kept. Connections
/// to it must be opened again.
[[nodiscard]] Result<QString> restoreBackup(const QString &databasePath, const QString &backupPath,
                                            const QDateTime &now);

} // namespace remi
