#pragma once

#include "database/database.h"

namespace remi {

/// "Remi" in ASCII; it marks the file as ours.
constexpr int applicationId = 0x52656d69;

/// SQL scripts, in order. A file's `user_version` counts those that it has had. A released one never changes.
[[nodiscard]] const QStringList &migrations();

/// Takes a file that has had `version` of the steps through the rest. It belongs inside a write transaction.
void applyMigrations(Database &database, int version, const QStringList &steps = migrations());

/// The file's tables, without SQLite's own. It belongs inside a transaction.
[[nodiscard]] QStringList tableNames(Database &database);

/// Checks that the file is ours and sound, and brings it up to date, keeping a copy of an older one beside it.
[[nodiscard]] Result<> prepareSchema(Database &database, const QStringList &steps = migrations());

/// Checks every page, index and reference.
[[nodiscard]] Result<> checkIntegrity(Database &database);

} // namespace remi
