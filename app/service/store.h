#pragma once

#include "database/database.h"

#include <QDateTime>

namespace remi {

using Clock = std::function<QDateTime()>;

/// Holds what every service works on: the database and the clock.
struct Store {
    std::unique_ptr<Database> database;
    Clock now;

    [[nodiscard]] Database &db() const { return *database; }
};

/// Names the application, which decides its data folder, and lets writes fail without a signal. Call it first in
/// main().
void prepareProcess();

/// Gives `chosen` if it is not empty, else $REMI_DB, else remi.db in the user's data folder, which it creates.
[[nodiscard]] QString databasePath(const QString &chosen);

[[nodiscard]] Result<Store> openStore(const QString &path, int busyTimeoutMs = Database::defaultBusyTimeoutMs);

/// Gives a warning if the disk has failed to confirm a commit since the last call, and otherwise an empty text.
[[nodiscard]] QString takeSyncWarning(Store &store);
[[nodiscard]] QString syncWarning();

/// Gives a number that changes whenever another connection commits. There is none while the file cannot be read, as
/// when it is locked, or after Database::wasReplaced().
[[nodiscard]] std::optional<qint64> outsideChangeMark(Store &store, Patience patience = Patience::GiveUpAtOnce);

} // namespace remi
