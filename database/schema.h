#pragma once

#include "database/database.h"

namespace remi {

/// This number spells "Remi" in ASCII, and marks a file as Remi's.
constexpr int applicationId = 0x52656d69;

/// Returns the SQL migrations in order. A file's `user_version` counts those it has had. A released one never changes.
[[nodiscard]] const QStringList &migrations();

/// Runs the steps that follow the first `version` of them. Call it inside a write transaction.
void applyMigrations(Database &database, int version, const QStringList &steps = migrations());

/// Lists the file's tables, without SQLite's own. Call it inside a transaction.
[[nodiscard]] QStringList tableNames(Database &database);

/// Checks that the file is ours and sound, and brings it up to date, keeping a copy of an older one beside it.
[[nodiscard]] Result<> prepareSchema(Database &database, const QStringList &steps = migrations());

/// Checks every page, index and reference.
[[nodiscard]] Result<> checkIntegrity(Database &database);

} // namespace remi
