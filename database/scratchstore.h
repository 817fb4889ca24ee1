#pragma once

#include "database/database.h"
#include "model/entry/draft.h"
#include "model/tournament/clock.h"

#include <QHash>

// Half-typed rounds and the app's preferences are stored outside the change log, so undo does not touch them.

namespace remi {

/// A game has one draft for each table, and one in this slot for a correction.
constexpr int correctionSlot = 0;

[[nodiscard]] std::optional<Draft> loadDraft(Database &database, const Game &game, int table);
void storeDraft(Database &database, GameId game, int table, const Draft &draft);
/// Finds a table that has a draft for the stage of a tournament that is being played.
[[nodiscard]] std::optional<int> tableWithDraft(Database &database, const Game &game);
void dropDraft(Database &database, GameId game, int table);

/// A night's clocks are no part of the game, and are kept among the preferences under its UUID.
[[nodiscard]] Clocks loadClocks(Database &database, const QString &night);
void storeClocks(Database &database, const QString &night, const Clocks &clocks);

using Preferences = QHash<QString, QString>;

[[nodiscard]] Preferences loadPreferences(Database &database);
void storePreference(Database &database, const QString &name, const QString &value);

} // namespace remi
