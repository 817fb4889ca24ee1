#pragma once

#include "app/service/store.h"
#include "app/service/task.h"
#include "database/bookstore.h"
#include "database/changelog.h"
#include "database/gamestore.h"

namespace remi {

/// Says how the book is to differ, through an arrival or the taking back of one.
struct BookChanges {
    struct OfGame {
        /// This is null for a game that is added.
        std::shared_ptr<const BookGame> before;
        std::shared_ptr<const BookGame> after;
        /// These are the next undo and redo that the game is to have, which an arrival leaves none of.
        LogHead log;
    };

    std::vector<RecordChange> records;
    std::vector<OfGame> games;
    /// These go without a trace. The key is the UUID.
    std::map<QString, GameId> removedGames;
};

/// Stores the changes inside the caller's transaction. With a `batch`, it remembers what each record was.
Task<> storeChanges(Store &store, const BookChanges &changes, std::optional<qint64> batch, Progress &progress);

/// Stores a new game, with its caches. One game may be a whole file, so it pauses between rounds. It follows `done`
/// games of the `total`.
Task<> storeNewGame(Database &database, GameInserter &inserter, Game &game, const GameState &state, Progress &progress,
                    int done, int total);

} // namespace remi
