#include "app/service/games.h"

#include "app/service/changing.h"
#include "app/service/directing.h"
#include "database/gamestore.h"
#include "database/importstore.h"
#include "database/ledgerstore.h"
#include "database/playerstore.h"
#include "database/scratchstore.h"
#include "database/sharestore.h"
#include "model/base/ids.h"
#include "model/base/words.h"
#include "model/game/consequences.h"
#include "model/game/evaluate.h"
#include "model/game/roster.h"
#include "model/players/labels.h"
#include "model/players/names.h"

namespace remi {
namespace {

/// A game that is over cannot be of a later day, so its year has probably been mistyped.
QStringList futureWarnings(const Store &store, const GameView &view)
{
    if (view.state.finished() && view.game.date > store.now().date())
        return {Tr::tr("%1 is in the future.").arg(dateText(view.game.date))};
    return {};
}

Result<GameView> createGame(Store &store, const GameSetup &setup, QDate date, std::optional<GameId> rematchOf)
{
    auto game = newGame(setup);
    REMI_TRY(game);
    const QDateTime now = store.now();
    game->uuid = newUuid();
    game->date = date.isValid() ? date : now.date();
    game->rematchOf = rematchOf;
    GameInserter(store.db(), now).insert(*game);
    GameView view{*game, evaluate(*game), {}, idleValueWarnings(game->settings)};
    view.warnings << futureWarnings(store, view);
    if (view.state.finished())
        cacheFinished(store.db(), game->id, true);
    REMI_TRY(cacheWinnings(store.db(), view.game, view.state));
    return view;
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
    // A player's details can be changed from elsewhere, and then leave no trace in this game's log.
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
        Game played = last->game;
        if (played.mode() != Mode::OneTable)
            played.settings = loadSettingsAsBegun(store.db(), played);
        auto next = createGame(store, rematchSetup(played, last->state), {}, id);
        REMI_TRY(next);
        moveShare(store.db(), id, next->game.id);
        if (!next->game.settings.counts)
            next->warnings << Tr::tr("Like the game before it, this one does not count in the league.");
        return next;
    });
}

Result<GameView> viewGame(Store &store, GameId id)
{
    return store.db().read([&] { return loadView(store.db(), id); });
}

Result<GameView> viewGameWithUuid(Store &store, const QString &uuid)
{
    return store.db().read([&] { return loadView(store.db(), gameWithUuid(store.db(), uuid).value_or(0)); });
}

Result<GameView> saveRound(Store &store, const GameRef &game, const RoundInput &input)
{
    return change(
        store, game, "round", [&](const GameView &view) { return withRound(view.game, view.state, input); },
        [&](const GameView &before, GameView &after) {
            const int round = roundFor(before.game, before.state, input);
            after.savedRound = round;
            after.warnings << roundWarnings(after.game, after.state, round, input);
            dropDraft(store.db(), game.id, tableNumberOf(after.game, round, input));
        });
}

Result<GameView> correctRound(Store &store, const GameRef &game, const RoundInput &input)
{
    return change(
        store, game, "correct", [&](const GameView &view) { return withCorrection(view.game, view.state, input); },
        [&](const GameView &before, GameView &after) {
            explainCorrection(before, after);
            after.warnings = roundWarnings(after.game, after.state, *input.number, input) + after.warnings;
            dropDraft(store.db(), game.id, correctionSlot);
        });
}

Result<GameView> joinGame(Store &store, const GameRef &game, const QString &name, std::optional<int> score,
                          std::optional<SeatId> after)
{
    return change(store, game, "join",
                  [&](const GameView &view) { return withJoin(view.game, view.state, name, score, after); });
}

Result<GameView> leaveGame(Store &store, const GameRef &game, const QString &name)
{
    return change(
        store, game, "leave",
        [&](const GameView &view) {
            return findSeat(view.game, name).and_then([&](SeatId seat) {
                return withLeave(view.game, view.state, seat);
            });
        },
        [](const GameView &before, GameView &after) {
            after.warnings << withdrawalWarnings(after.game, before.state, after.state);
            if (after.game.mode() == Mode::Sittings)
                after.warnings << lonePlayerWarnings(after.game, before.state, after.state);
        });
}

Result<GameView> changeSeats(Store &store, const GameRef &game, const Seats &order)
{
    return change(store, game, "seats",
                  [&](const GameView &view) { return withSeatOrder(view.game, view.state, order); });
}

Result<GameView> changeGame(Store &store, const GameRef &game, const GameChange &wanted)
{
    return change(
        store, game, "change", [&](const GameView &view) { return withChange(view.game, view.state, wanted); },
        [&](const GameView &before, GameView &after) {
            explainCorrection(before, after);
            // The chips before and after may be of different worth, and it is the ledger that keeps this game's tab.
            if (wanted.moneyAPoint)
                after.corrections.clear();
            if (after.state.finished() && !wanted.allRounds && !wanted.moneyAPoint && after.game.settings.hasChips() &&
                after.game.settings.ladder != before.game.settings.ladder)
                after.warnings << Tr::tr("The game is over, so a rate for the rounds to come moves no chips.");
            if (wanted.date)
                after.warnings << futureWarnings(store, after);
            if (wanted.chipValue || wanted.prizes)
                after.warnings << idleValueWarnings(after.game.settings);
        });
}

Result<GameView> changePlayer(Store &store, const GameRef &game, SeatId seat, const Player &details)
{
    return change(store, game, "player", [&](const GameView &view) -> Result<Game> {
        Game changed = view.game;
        Player &player = changed.seats.at(seat).player;
        const auto name = cleanName(details.name);
        const auto shortName =
            details.shortName.trimmed().isEmpty() ? QString() : cleanName(details.shortName, maxShortNameLength);
        REMI_TRY(name);
        REMI_TRY(shortName);
        REMI_TRY(freeNameFor(store.db(), player.id, *name));
        player = {player.id, *name, details.colour, *shortName};
        return changed;
    });
}

Result<GameView> endGame(Store &store, const GameRef &game)
{
    return change(
        store, game, "end", [](const GameView &view) { return withEarlyEnd(view.game, view.state); },
        [](const GameView &before, GameView &after) {
            if (const QString warning = endingWarning(before.game, before.state); !warning.isEmpty())
                after.warnings << warning;
        });
}

Result<GameView> setInBin(Store &store, const GameRef &game, bool inBin)
{
    return change(store, game, inBin ? "bin" : "restore", [&](const GameView &view) -> Result<Game> {
        Game moved = view.game;
        moved.inBin = inBin;
        return moved;
    });
}

Result<bool> reversesARound(Store &store, const GameView &view, Step step)
{
    const auto revision = step == Step::Undo ? view.log.nextUndo : view.log.nextRedo;
    return store.db().read([&]() -> Result<bool> {
        return revision && loggedChange(store.db(), view.game.id, *revision).action == "round";
    });
}

Result<GameView> undo(Store &store, const GameRef &game)
{
    return reverseChange(store, game, Step::Undo);
}

Result<GameView> redo(Store &store, const GameRef &game)
{
    return reverseChange(store, game, Step::Redo);
}

} // namespace remi
