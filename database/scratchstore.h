#pragma once

#include "database/database.h"
#include "model/draft.h"

#include <QHash>

// What is kept outside the change log: half-typed rounds and the app's preferences.

namespace remi {

/// A game has one draft for each table, and one in this slot for a correction.
constexpr int correctionSlot = 0;

[[nodiscard]] std::optional<Draft> loadDraft(Database &database, const Game &game, int table);
void storeDraft(Database &database, GameId game, int table, const Draft &draft);
void dropDraft(Database &database, GameId game, int table);

using Preferences = QHash<QString, QString>;

[[nodiscard]] Preferences loadPreferences(Database &database);
void storePreference(Database &database, const QString &name, const QString &value);

} // namespace remi
