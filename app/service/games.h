#pragma once

#include "app/service/gameview.h"
#include "app/service/rulesets.h"
#include "app/service/task.h"
#include "database/gamequeries.h"
#include "model/game/change.h"
#include "model/game/play.h"
#include "model/game/setup.h"

// There is one function for each thing that a user does to a game, and each is one transaction.

namespace remi {

struct GameRef {
    GameId id = 0;
    /// The revision that the user saw. The change is refused if the game has moved on.
    std::optional<int> revision;
    /// The game at that revision, if the caller has it. A large tournament takes a while to read.
    const GameView *view = nullptr;
};

[[nodiscard]] inline GameRef asSeen(const GameView &view)
{
    return {view.game.id, view.log.revision, &view};
}

// Other services call these two inside their own transactions.
[[nodiscard]] Result<GameView> loadView(Database &database, GameId id);
[[nodiscard]] bool isCurrent(Database &database, const GameView &view);

/// `date` defaults to today.
[[nodiscard]] Result<GameView> startGame(Store &store, const GameSetup &setup, QDate date = {});
[[nodiscard]] Result<GameView> rematch(Store &store, GameId id);
[[nodiscard]] Result<GameView> viewGame(Store &store, GameId id);
[[nodiscard]] Result<GameView> viewGameWithUuid(Store &store, const QString &uuid);
/// Gives nothing while `known` is still current, which is much quicker to find out than reading the game.
[[nodiscard]] Result<std::optional<GameView>> viewIfChanged(Store &store, const GameView &known);

[[nodiscard]] Result<GameView> saveRound(Store &store, const GameRef &game, const RoundInput &input);
[[nodiscard]] Result<GameView> correctRound(Store &store, const GameRef &game, const RoundInput &input);
[[nodiscard]] Result<GameView> joinGame(Store &store, const GameRef &game, const QString &name,
                                        std::optional<int> score = {}, std::optional<SeatId> after = {});
[[nodiscard]] Result<GameView> leaveGame(Store &store, const GameRef &game, const QString &name);
[[nodiscard]] Result<GameView> changeSeats(Store &store, const GameRef &game, const Seats &order);
[[nodiscard]] Result<GameView> changeGame(Store &store, const GameRef &game, const GameChange &wanted);
/// Gives the player in this seat the name, short name and colour of `details`. That holds in all their games, and this
/// game's Undo takes it back.
[[nodiscard]] Result<GameView> changePlayer(Store &store, const GameRef &game, SeatId seat, const Player &details);
[[nodiscard]] Result<GameView> endGame(Store &store, const GameRef &game);
[[nodiscard]] Result<GameView> setInBin(Store &store, const GameRef &game, bool inBin);
/// Whether the next undo, or the next redo, is of a saved round.
[[nodiscard]] Result<bool> reversesARound(Store &store, const GameView &view, Step step);
[[nodiscard]] Result<GameView> undo(Store &store, const GameRef &game);
[[nodiscard]] Result<GameView> redo(Store &store, const GameRef &game);

} // namespace remi
