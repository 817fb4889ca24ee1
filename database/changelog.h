#pragma once

#include "database/database.h"
#include "model/game/game.h"

#include <QJsonObject>

// A game's changes are only ever appended, undo and redo included. Each row points at the rows that the
// next undo and the next redo would reverse, so neither needs a search.

namespace remi {

enum class Step { Do, Undo, Redo };

/// Where a game's log stands.
struct LogHead {
    /// The number of changes so far.
    int revision = 0;
    std::optional<int> nextUndo;
    std::optional<int> nextRedo;
    bool operator==(const LogHead &) const = default;
};

struct LoggedChange {
    Step step = Step::Do;
    /// What was done, or is being undone or redone: "round", "correct", "end", "bin" and so on.
    QString action;
    /// Patches that give the game as it was before and after.
    QJsonObject before;
    QJsonObject after;
};

[[nodiscard]] LogHead logHead(Database &database, GameId game);
[[nodiscard]] LoggedChange loggedChange(Database &database, GameId game, int revision);
[[nodiscard]] LogHead appendChange(Database &database, GameId game, const LogHead &head, const LoggedChange &change,
                                   const QDateTime &now);

} // namespace remi
