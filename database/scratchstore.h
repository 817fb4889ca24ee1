#pragma once

#include "database/database.h"
#include "model/entry/draft.h"

#include <QHash>

// What is kept outside the change log: half-typed rounds and the app's preferences.

namespace remi {

/// A game has one draft for each table, and one in this slot for a correction.
constexpr int correctionSlot = 0;

[[nodiscard]] std::optional<Draft> loadDraft(Database &database, const Game &game, int table);
void storeDraft(Database &database, GameId game, int table, const Draft &draft);
/// The table of a draft of the last stored round, which is a tournament's open one.
[[nodiscard]] std::optional<int> tableWithDraft(Database &database, const Game &game);
void dropDraft(Database &database, GameId game, int table);

using Preferences = QHash<QString, QString>;

[[nodiscard]] Preferences loadPreferences(Database &database);
void storePreference(Database &database, const QString &name, const QString &value);

} // namespace remi
