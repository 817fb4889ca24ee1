#include "app/service/directing.h"

#include "app/service/changing.h"
#include "model/game/consequences.h"
#include "model/tournament/directing.h"

namespace remi {
namespace {

/// Makes a change that only a tournament has.
Result<GameView> direct(Store &store, const GameRef &ref, const QString &action, const Edit &edit)
{
    return change(
        store, ref, action,
        [&](const GameView &view) -> Result<Game> {
            return view.game.tournament ? edit(view)
                                        : fail(ErrorCode::BadSetting, Tr::tr("This game is not a tournament."));
        },
        [](const GameView &before, GameView &after) {
            after.warnings =
                lostStackWarnings(after.game, before.state, after.state) + lonePlayerWarnings(after.game, after.state);
        });
}

} // namespace

Result<GameView> enterLate(Store &store, const GameRef &game, const QString &name, bool now)
{
    return direct(store, game, "join",
                  [&](const GameView &view) { return withLateEntry(view.game, view.state, name, now); });
}

Result<GameView> bringBack(Store &store, const GameRef &game, const QString &name)
{
    return direct(store, game, "return", [&](const GameView &view) {
        return findSeat(view.game, name).and_then([&](SeatId seat) { return withReturn(view.game, view.state, seat); });
    });
}

Result<GameView> movePlayer(Store &store, const GameRef &game, const QString &name, int table)
{
    return direct(store, game, "move", [&](const GameView &view) {
        return findSeat(view.game, name).and_then([&](SeatId seat) {
            return withMove(view.game, view.state, seat, table);
        });
    });
}

Result<GameView> swapPlayers(Store &store, const GameRef &game, const QString &one, const QString &other)
{
    return direct(store, game, "move", [&](const GameView &view) -> Result<Game> {
        const auto first = findSeat(view.game, one);
        const auto second = findSeat(view.game, other);
        REMI_TRY(first);
        REMI_TRY(second);
        return withSwap(view.game, view.state, *first, *second);
    });
}

} // namespace remi
