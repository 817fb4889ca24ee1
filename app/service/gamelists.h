#pragma once

#include "app/service/games.h"
#include "app/service/task.h"
#include "database/gamequeries.h"

// These functions read many games at once.

namespace remi {

[[nodiscard]] Result<std::vector<GameView>> listGames(Store &store, const GameFilter &filter);
/// Visits the games one at a time from the oldest on, so that any number of games takes little memory.
Task<> eachGame(Store &store, const GameFilter &filter, Progress &progress,
                const std::function<void(const GameView &)> &visit);
/// Lists the ids of the rule sets of the last few games, with the latest first.
[[nodiscard]] Result<QStringList> rulesPlayedLately(Store &store);
/// Counts each player's wins in the run of rematches that led to this game. The first game of a run gives nothing.
[[nodiscard]] Result<std::optional<QHash<PlayerId, int>>> winsThatEvening(Store &store, GameId id);

/// The games that were played to their end on one evening.
struct Evening {
    QDate day;
    /// These are oldest first. A day with more games than an evening has time for, as from an import, has none.
    std::vector<GameId> games;
};

[[nodiscard]] Result<Evening> eveningOf(Store &store, const Game &game);

} // namespace remi
