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

/// A copy that Remi has made by itself.
struct KeptCopy {
    QString path;
    QDateTime time;
    /// It is what a restore replaced, and no daily backup.
    bool wasReplaced = false;
};

/// Lists the daily backups and what restores have replaced, newest first.
[[nodiscard]] std::vector<KeptCopy> keptCopies(const QString &databasePath);

/// Counts what the database holds that a backup does not.
struct RestoreLoss {
    int games = 0;
    /// The backup has these games as they were earlier.
    int changedGames = 0;
    int payments = 0;
    int leagues = 0;
    int houseRules = 0;
    bool operator==(const RestoreLoss &) const = default;
};

[[nodiscard]] Result<RestoreLoss> lossOfRestore(Store &store, const QString &backupPath);

/// Checks the backup, which may be of an older format, and gives its contents to the database, which may be damaged
/// or in use. A Store that was open before must be opened again.
[[nodiscard]] Result<Replacement> restoreBackup(const QString &databasePath, const QString &backupPath,
                                                const QDateTime &now,
                                                int busyTimeoutMs = Database::defaultBusyTimeoutMs);

} // namespace remi
