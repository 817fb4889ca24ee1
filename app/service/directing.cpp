#include "app/service/directing.h"

#include "app/service/changing.h"
#include "database/gamepatch.h"
#include "database/scratchstore.h"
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
            return view.game.mode() != Mode::OneTable
                       ? edit(view)
                       : fail(ErrorCode::BadSetting, Tr::tr("This game is not a tournament."));
        },
        [](const GameView &before, GameView &after) {
            after.warnings << lostStackWarnings(after.game, before.state, after.state)
                           << lonePlayerWarnings(after.game, before.state, after.state);
        });
}

} // namespace

Result<GameView> enterLate(Store &store, const GameRef &game, const QString &name, bool now)
{
    auto view = direct(store, game, "join",
                       [&](const GameView &seen) { return withLateEntry(seen.game, seen.state, name, now); });
    if (!view || !now)
        return view;
    if (const SeatId seat = findSeat(view->game, name).value(); view->state.next && !tableOf(view->state, seat))
        view->warnings
            << Tr::tr(
                   "No seat is free. %1 gets a new table if another latecomer comes, and otherwise waits for the next sitting.")
                   .arg(view->game.nameOf(seat));
    return view;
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

Result<StageClock> viewClock(Store &store, const QString &night, int stage)
{
    return store.db().read([&]() -> Result<StageClock> { return clockOf(loadClocks(store.db(), night), stage); });
}

Result<> toggleClock(Store &store, const QString &night, int stage)
{
    return store.db().write([&]() -> Result<> {
        const Clocks clocks = loadClocks(store.db(), night);
        const StageClock toggled = clockOf(clocks, stage).toggledAt(store.now().toSecsSinceEpoch());
        storeClocks(store.db(), night, withClock(clocks, stage, toggled));
        return {};
    });
}

Settings loadSettingsAsBegun(Database &database, const Game &game)
{
    Settings then = game.settings;
    for (const QJsonObject &patch : changesSincePlayBegan(database, game.id))
        then = patchedSettings(then, patch);
    return withPlanOf(game, then);
}

Result<Settings> settingsAsBegun(Store &store, const Game &game)
{
    return store.db().read([&]() -> Result<Settings> { return loadSettingsAsBegun(store.db(), game); });
}

} // namespace remi
