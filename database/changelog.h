#pragma once

#include "database/database.h"
#include "model/game/game.h"

#include <QJsonObject>

// A game's changes are only ever appended, undo and redo included. Each row points at the rows that the
// next undo and the next redo would reverse, so neither needs a search.

namespace remi {

enum class Step { Do, Undo, Redo };

/// Says how long a game's log is, and which changes an undo and a redo would reverse.
struct LogHead {
    /// The revision counts the game's changes so far.
    int revision = 0;
    std::optional<int> nextUndo;
    std::optional<int> nextRedo;
    bool operator==(const LogHead &) const = default;
};

struct LoggedChange {
    Step step = Step::Do;
    /// Names what was done, undone or redone, such as "round", "correct", "end" or "bin".
    QString action;
    /// These patches turn the game into what it was before the change, and after it.
    QJsonObject before;
    QJsonObject after;
    /// An arrival is no step that an undo could reverse, and so says itself what the next undo and redo are.
    std::optional<LogHead> ends;
};

[[nodiscard]] LogHead logHead(Database &database, GameId game);
[[nodiscard]] LoggedChange loggedChange(Database &database, GameId game, int revision);
/// Gives the patches that take back each change of the settings since the first round was saved, newest first.
[[nodiscard]] std::vector<QJsonObject> changesSincePlayBegan(Database &database, GameId game);
[[nodiscard]] LogHead appendChange(Database &database, GameId game, const LogHead &head, const LoggedChange &change,
                                   const QDateTime &now);

} // namespace remi
