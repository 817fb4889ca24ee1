#include "app/service/changing.h"

#include "database/gamepatch.h"
#include "database/gamestore.h"
#include "database/ledgerstore.h"
#include "database/playerstore.h"
#include "database/recordstore.h"
#include "database/scratchstore.h"
#include "database/sharestore.h"
#include "model/game/consequences.h"
#include "model/game/evaluate.h"
#include "model/sharing/sent.h"
#include "model/tournament/seating.h"

namespace remi {
namespace {

/// Gives the caller's own view if that is still current, and otherwise reads one into `loaded`.
Result<const GameView *> viewAsSeen(Database &database, const GameRef &ref, GameView &loaded)
{
    if (ref.view && isCurrent(database, *ref.view))
        return ref.view;
    auto view = loadView(database, ref.id);
    REMI_TRY(view);
    if (ref.revision && *ref.revision != view->log.revision)
        return fail(ErrorCode::Conflict,
                    Tr::tr("This game was changed elsewhere, so nothing was saved. Check it and try again."));
    loaded = std::move(*view);
    return &loaded;
}

/// A step in the log may clash with what has happened to its players since: a merge, or another player's new name.
Result<> checkPlayersStillFit(Database &database, const Game &before, const Game &after)
{
    std::vector<PlayerId> seated;
    for (SeatId seat = 0; seat < countOf(after.seats); ++seat) {
        const Player &player = after.seats[seat].player;
        const Player *was = seat < countOf(before.seats) ? &before.seats[seat].player : nullptr;
        const bool isSame = was && was->id == player.id;
        if (isSame && was->name != player.name)
            REMI_TRY(freeNameFor(database, player.id, player.name));
        const PlayerId id = isSame ? player.id : survivorOf(database, player.id);
        if (contains(seated, id)) {
            const Seat *taken = findBy(before.seats, id, [](const Seat &other) { return other.player.id; });
            return fail(ErrorCode::RepeatedPlayer,
                        Tr::tr("This would seat %1 twice, since two players have been merged into one.")
                            .arg(taken ? taken->player.name : player.name));
        }
        seated.push_back(id);
    }
    return {};
}

/// Keeps the ledger in step with a change, and warns of whoever that leaves to have paid too much.
Result<QStringList> followInLedger(Database &database, const Game &game, const GameState &state, bool isPlay)
{
    const auto before = isPlay || !hasPayments(database) ? std::nullopt : std::optional(loadLedger(database));
    REMI_TRY(cacheWinnings(database, game, state));
    return before ? overpaymentWarnings(*before, loadLedger(database)) : QStringList();
}

/// A step that is made again as it was before an undo is a redo, so the steps that followed it can still be redone.
bool isWhatRedoGives(Database &database, const GameView &before, const Game &game)
{
    const std::optional<int> undone = before.log.nextRedo;
    return undone && patched(before.game, loggedChange(database, game.id, *undone).before) == game;
}

void followWithClock(Store &store, const Game &before, const Game &game)
{
    const Clocks clocks = loadClocks(store.db(), game.uuid);
    if (const Clocks after = clocksAfter(clocks, before, game, store.now().toSecsSinceEpoch()); after != clocks)
        storeClocks(store.db(), game.uuid, after);
}

} // namespace

Result<GameView> recordChange(Store &store, const GameView &before, EvaluatedGame after, Step step,
                              const QString &action)
{
    auto &[game, state] = after;
    if (step == Step::Do && game == before.game)
        return GameView{std::move(game), std::move(state), before.log};
    updateAndStampGame(store.db(), before.game, game);
    const LogHead head = logChange(store, before, after, {step, action});
    const auto warnings = game.settings.chipValue || before.game.settings.chipValue
                              ? followInLedger(store.db(), game, state, action == "round" && step != Step::Undo)
                              : QStringList();
    REMI_TRY(warnings);
    return GameView{std::move(game), std::move(state), head, *warnings};
}

LogHead logChange(Store &store, const GameView &before, const EvaluatedGame &after, LoggedChange logged)
{
    const auto &[game, state] = after;
    Database &database = store.db();
    logged.before = patchBetween(game, before.game);
    logged.after = patchBetween(before.game, game);
    const LogHead head = appendChange(database, game.id, before.log, logged, store.now());
    if (state.finished() != before.state.finished())
        cacheFinished(database, game.id, state.finished());
    if (game.mode() == Mode::Sittings)
        dropSent(database, game.id, seatsThatMovedOn(before.state, state));
    else
        keepSentOnlyFor(database, game.id, roundStillAwaited(before.state, state));
    if (game.settings.club.minutes)
        followWithClock(store, before.game, game);
    return head;
}

Result<GameView> change(Store &store, const GameRef &ref, const QString &action, const Edit &edit,
                        const Afterwards &afterwards)
{
    return store.db().write([&]() -> Result<GameView> {
        GameView loaded;
        const auto seen = viewAsSeen(store.db(), ref, loaded);
        REMI_TRY(seen);
        const GameView &before = **seen;
        auto game = edit(before);
        if (!game || game->inBin)
            REMI_TRY(checkNotInBin(before.game));
        REMI_TRY(game);
        EvaluatedGame changed = withSeating(std::move(*game));
        const Step step = isWhatRedoGives(store.db(), before, changed.game) ? Step::Redo : Step::Do;
        auto after = recordChange(store, before, std::move(changed), step, action);
        if (after && afterwards)
            afterwards(before, *after);
        return after;
    });
}

Result<GameView> reverseStep(Store &store, const GameView &before, Step step)
{
    const auto revision = step == Step::Undo ? before.log.nextUndo : before.log.nextRedo;
    // An undo stops at the last arrival, but whoever binned the game, it can be taken out.
    if (Game restored = before.game; !revision && step == Step::Undo && std::exchange(restored.inBin, false)) {
        auto after = recordChange(store, before, {restored, before.state}, Step::Do, "restore");
        if (after)
            after->reversed = "bin";
        return after;
    }
    if (!revision)
        return step == Step::Undo ? fail(ErrorCode::NothingToUndo, Tr::tr("There is nothing to undo."))
                                  : fail(ErrorCode::NothingToRedo, Tr::tr("There is nothing to redo."));
    const LoggedChange logged = loggedChange(store.db(), before.game.id, *revision);
    const Game game = patched(before.game, logged.before);
    REMI_TRY(checkPlayersStillFit(store.db(), before.game, game));
    const auto recorded = recordChange(store, before, {game, evaluate(game)}, step, logged.action);
    REMI_TRY(recorded);
    auto after = loadView(store.db(), game.id);
    REMI_TRY(after);
    after->warnings = recorded->warnings;
    after->reversed = logged.action;
    if (logged.action == "correct" || logged.action == "change")
        explainCorrection(before, *after);
    return after;
}

Result<GameView> reverseChange(Store &store, const GameRef &ref, Step step)
{
    return store.db().write([&]() -> Result<GameView> {
        GameView loaded;
        const auto seen = viewAsSeen(store.db(), ref, loaded);
        REMI_TRY(seen);
        return reverseStep(store, **seen, step);
    });
}

void explainCorrection(const GameView &before, GameView &after)
{
    after.warnings = changeWarnings(before.game, before.state, after.game, after.state) + after.warnings;
    after.corrections = chipCorrections(after.game, before.state, after.state);
}

} // namespace remi
