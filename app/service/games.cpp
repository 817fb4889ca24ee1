#include "app/service/games.h"

#include "database/gamepatch.h"
#include "database/gamestore.h"
#include "database/playerstore.h"
#include "database/scratchstore.h"
#include "database/sharestore.h"
#include "model/base/words.h"
#include "model/game/consequences.h"
#include "model/game/evaluate.h"
#include "model/game/roster.h"
#include "model/sharing/sent.h"
#include "model/tournament/seating.h"

#include <QUuid>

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

Result<GameView> createGame(Store &store, const GameSetup &setup, QDate date, std::optional<GameId> rematchOf)
{
    auto game = newGame(setup);
    REMI_TRY(game);
    const QDateTime now = store.now();
    game->uuid = QUuid::createUuid().toString(QUuid::WithoutBraces);
    game->date = date.isValid() ? date : now.date();
    game->rematchOf = rematchOf;
    GameInserter(store.db(), now).insert(*game);
    return GameView{*game, evaluate(*game)};
}

/// Stores and logs the step from `before` to `after`. A step that changes nothing is not logged.
GameView record(Store &store, const GameView &before, EvaluatedGame after, Step step, const QString &action)
{
    auto &[game, state] = after;
    LogHead head = before.log;
    if (game != before.game) {
        Database &database = store.db();
        updateGame(database, before.game, game);
        const LoggedChange logged{step, action, patchBetween(game, before.game), patchBetween(before.game, game)};
        head = appendChange(database, game.id, before.log, logged, store.now());
        if (state.finished() != before.state.finished())
            cacheFinished(database, game.id, state.finished());
        keepSentOnlyFor(database, game.id, roundStillAwaited(before.state, state));
    }
    return {std::move(game), std::move(state), head};
}

using Edit = std::function<Result<Game>(const GameView &)>;
using Afterwards = std::function<void(const GameView &before, GameView &after)>;

Result<GameView> change(Store &store, const GameRef &ref, const QString &action, const Edit &edit,
                        const Afterwards &afterwards = {})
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
        GameView after = record(store, before, withSeating(std::move(*game)), Step::Do, action);
        if (afterwards)
            afterwards(before, after);
        return after;
    });
}

void explainCorrection(const GameView &before, GameView &after)
{
    after.warnings << correctionWarnings(after.game, before.state, after.state);
    after.corrections = chipCorrections(after.game, before.state, after.state);
}

/// A join that was undone cannot come back once that player has been merged into someone who is in the game.
Result<> checkSeatedOnce(Database &database, const Game &before, const Game &after)
{
    for (SeatId seat = countOf(before.seats); seat < countOf(after.seats); ++seat) {
        const PlayerId joiner = survivorOf(database, after.seats[seat].player.id);
        if (const Seat *seated = findBy(before.seats, joiner, [](const Seat &taken) { return taken.player.id; }))
            return fail(
                ErrorCode::RepeatedPlayer,
                Tr::tr("This cannot be redone: the player who joined has been merged into %1, who is in this game.")
                    .arg(seated->player.name));
    }
    return {};
}

Result<GameView> reverse(Store &store, const GameRef &ref, Step step)
{
    return store.db().write([&]() -> Result<GameView> {
        GameView loaded;
        const auto seen = viewAsSeen(store.db(), ref, loaded);
        REMI_TRY(seen);
        const GameView *before = *seen;
        const auto revision = step == Step::Undo ? before->log.nextUndo : before->log.nextRedo;
        if (!revision)
            return step == Step::Undo ? fail(ErrorCode::NothingToUndo, Tr::tr("There is nothing to undo."))
                                      : fail(ErrorCode::NothingToRedo, Tr::tr("There is nothing to redo."));
        const LoggedChange logged = loggedChange(store.db(), ref.id, *revision);
        const Game game = patched(before->game, logged.before);
        REMI_TRY(checkSeatedOnce(store.db(), before->game, game));
        record(store, *before, {game, evaluate(game)}, step, logged.action);
        auto after = loadView(store.db(), ref.id);
        if (after && logged.action == "correct")
            explainCorrection(*before, *after);
        return after;
    });
}

int tableNumberOf(const Game &game, int round, const RoundInput &input)
{
    const Round &played = game.rounds.at(round - 1);
    return played.tables[tableIndexOf(played, input)].number;
}

} // namespace

Result<GameView> loadView(Database &database, GameId id)
{
    auto game = loadGame(database, id);
    REMI_TRY(game);
    GameState state = evaluate(*game);
    return GameView{std::move(*game), std::move(state), logHead(database, id)};
}

bool isCurrent(Database &database, const GameView &view)
{
    // A player's new name is the one change that is not in the game's log.
    return view.log == logHead(database, view.game.id) && view.game.seats == loadSeats(database, view.game.id);
}

Result<std::optional<GameView>> viewIfChanged(Store &store, const GameView &known)
{
    return store.db().read([&]() -> Result<std::optional<GameView>> {
        if (isCurrent(store.db(), known))
            return std::nullopt;
        return loadView(store.db(), known.game.id);
    });
}

Result<GameView> startGame(Store &store, const GameSetup &setup, QDate date)
{
    return store.db().write([&] { return createGame(store, setup, date, std::nullopt); });
}

Result<GameView> rematch(Store &store, GameId id)
{
    return store.db().write([&]() -> Result<GameView> {
        const auto last = loadView(store.db(), id);
        REMI_TRY(last);
        auto next = createGame(store, rematchSetup(last->game, last->state), {}, id);
        if (next)
            moveShare(store.db(), id, next->game.id);
        return next;
    });
}

Result<GameView> viewGame(Store &store, GameId id)
{
    return store.db().read([&] { return loadView(store.db(), id); });
}

Result<GameView> saveRound(Store &store, const GameRef &game, const RoundInput &input)
{
    return change(
        store, game, "round", [&](const GameView &view) { return withRound(view.game, view.state, input); },
        [&](const GameView &before, GameView &after) {
            const int round = before.state.next->number;
            after.savedRound = round;
            after.warnings = roundWarnings(after.game, after.state, round, input);
            dropDraft(store.db(), game.id, tableNumberOf(after.game, round, input));
        });
}

Result<GameView> correctRound(Store &store, const GameRef &game, const RoundInput &input)
{
    return change(
        store, game, "correct", [&](const GameView &view) { return withCorrection(view.game, view.state, input); },
        [&](const GameView &before, GameView &after) {
            after.warnings = roundWarnings(after.game, after.state, *input.number, input);
            explainCorrection(before, after);
            dropDraft(store.db(), game.id, correctionSlot);
        });
}

Result<GameView> joinGame(Store &store, const GameRef &game, const QString &name, std::optional<int> score)
{
    return change(store, game, "join",
                  [&](const GameView &view) { return withJoin(view.game, view.state, name, score); });
}

Result<GameView> leaveGame(Store &store, const GameRef &game, const QString &name)
{
    return change(store, game, "leave", [&](const GameView &view) {
        return findSeat(view.game, name).and_then([&](SeatId seat) { return withLeave(view.game, view.state, seat); });
    });
}

Result<GameView> changeSeats(Store &store, const GameRef &game, const Seats &order)
{
    return change(store, game, "seats",
                  [&](const GameView &view) { return withSeatOrder(view.game, view.state, order); });
}

Result<GameView> setNote(Store &store, const GameRef &game, const QString &note)
{
    return change(store, game, "note", [&](const GameView &view) { return withNote(view.game, note); });
}

Result<GameView> endGame(Store &store, const GameRef &game)
{
    return change(store, game, "end", [](const GameView &view) { return withEarlyEnd(view.game, view.state); });
}

Result<GameView> setInBin(Store &store, const GameRef &game, bool inBin)
{
    return change(store, game, inBin ? "bin" : "restore", [&](const GameView &view) -> Result<Game> {
        Game moved = view.game;
        moved.inBin = inBin;
        return moved;
    });
}

Result<GameView> undo(Store &store, const GameRef &game)
{
    return reverse(store, game, Step::Undo);
}

Result<GameView> redo(Store &store, const GameRef &game)
{
    return reverse(store, game, Step::Redo);
}

Task<> eachGame(Store &store, const GameFilter &filter, Progress &progress,
                const std::function<void(const GameView &)> &visit)
{
    const std::vector<GameId> ids =
        orThrow(store.db().read([&]() -> Result<std::vector<GameId>> { return findGames(store.db(), filter); }));
    // Each game gets a transaction of its own, since an open reader holds up every writer.
    for (int done = 0; done < countOf(ids); ++done) {
        co_await progress.reach(done, countOf(ids));
        visit(orThrow(viewGame(store, ids.rbegin()[done])));
    }
}

Result<std::vector<GameView>> listGames(Store &store, const GameFilter &filter)
{
    std::vector<GameView> views;
    Progress progress;
    REMI_TRY(eachGame(store, filter, progress, [&](const GameView &view) { views.push_back(view); }).result());
    std::ranges::reverse(views);
    return views;
}

Result<Player> playerNamed(Store &store, const QString &name)
{
    return store.db().read([&] { return requirePlayer(store.db(), name); });
}

Result<std::vector<Player>> knownPlayers(Store &store)
{
    return store.db().read([&]() -> Result<std::vector<Player>> {
        std::vector<Player> players;
        for (const RosterEntry &entry : loadRoster(store.db())) {
            if (!entry.archived)
                players.push_back(entry.player);
        }
        return players;
    });
}

Result<std::optional<QHash<PlayerId, int>>> winsThatEvening(Store &store, GameId id)
{
    return store.db().read([&]() -> Result<std::optional<QHash<PlayerId, int>>> {
        const std::vector<GameId> earlier = earlierThatEvening(store.db(), id);
        QHash<PlayerId, int> wins;
        for (const GameId other : earlier) {
            const auto view = loadView(store.db(), other);
            REMI_TRY(view);
            for (const SeatId seat : view->state.winners())
                ++wins[view->game.seats[seat].player.id];
        }
        return earlier.empty() ? std::nullopt : std::optional(wins);
    });
}

} // namespace remi
