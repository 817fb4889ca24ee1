#pragma once

#include "database/database.h"

#include <QDateTime>

namespace remi {

using Clock = std::function<QDateTime()>;

/// What every service works on: the database, and the time.
struct Store {
    std::unique_ptr<Database> database;
    Clock now;

    [[nodiscard]] Database &db() const { return *database; }
};

/// Names the application, which decides its data folder. Call it first in main().
void nameApplication();

/// `chosen` if there is one, else $REMI_DB, else remi.db in the user's data folder, which this creates.
[[nodiscard]] QString databasePath(const QString &chosen);

[[nodiscard]] Result<Store> openStore(const QString &path, int busyTimeoutMs = Database::defaultBusyTimeoutMs);

/// A number that changes whenever another connection commits. None while the file is locked.
[[nodiscard]] std::optional<qint64> outsideChangeMark(Store &store, Patience patience = Patience::GiveUpAtOnce);

} // namespace remi
