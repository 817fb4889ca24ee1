#include "app/service/bookchanges.h"

#include "app/service/changing.h"
#include "database/historystore.h"
#include "database/importstore.h"
#include "database/ledgerstore.h"
#include "model/game/evaluate.h"

namespace remi {
namespace {

/// Gives the head of the game's log as it was before.
LogHead storeUpdate(Store &store, BookWriter &writer, const BookChanges::OfGame &change)
{
    Database &database = store.db();
    const BookGame &before = *change.before;
    const GameView was{before.game, evaluate(before.game), logHead(database, before.game.id)};
    Game game = writer.seated(*change.after);
    // The players themselves have been stored already, and a seat that was vacated is written anew.
    Game stored = before.game;
    for (SeatId seat = 0; seat < countOf(stored.seats); ++seat)
        stored.seats[seat].player =
            before.cast[seat] == change.after->cast.value(seat) ? game.seats[seat].player : Player();
    const bool differs = stored != game;
    updateGame(database, stored, game);
    writer.storeCast(game, change.after->cast);
    const EvaluatedGame after{game, evaluate(game)};
    if (differs)
        logChange(store, was, after, {.action = "arrival", .ends = change.log});
    orThrow(cacheWinnings(database, game, after.state));
    return was.log;
}

} // namespace

Task<> storeNewGame(Database &database, GameInserter &inserter, Game &game, const GameState &state, Progress &progress,
                    int done, int total)
{
    const std::vector<Round> rounds = std::exchange(game.rounds, {});
    inserter.insert(game);
    for (int round = 0; round < countOf(rounds); ++round) {
        co_await progress.reach(done + static_cast<double>(round) / countOf(rounds), total);
        insertRound(database, game.id, round + 1, rounds[round]);
    }
    cacheFinished(database, game.id, state.finished());
    if (game.settings.chipValue)
        orThrow(cacheWinnings(database, game, state));
}

Task<> storeChanges(Store &store, const BookChanges &changes, std::optional<qint64> batch, Progress &progress)
{
    Database &database = store.db();
    BookWriter writer(database);
    // What has only been seen to agree stays out of the batch, so that it keeps no earlier one from being taken back.
    const auto isOfBatch = [&](const Record &before, const Record &after) {
        return batch && (before.values != after.values || before.history.mark() != after.history.mark());
    };
    for (const auto &[uuid, id] : changes.removedGames) {
        deleteGame(database, id);
        storeHistory(database, RecordKind::Game, uuid, {});
    }
    for (const BookChanges::OfGame &change : changes.games) {
        if (change.before)
            writer.vacateSeats(*change.before, *change.after);
    }
    const std::vector<GameId> stale = writer.storePlayers(changes.records);
    GameInserter inserter(database, store.now());
    for (int index = 0; index < countOf(changes.games); ++index) {
        co_await progress.reach(index, countOf(changes.games));
        const BookChanges::OfGame &change = changes.games[index];
        const BookGame &after = *change.after;
        std::optional<FormerRecord> former;
        bool isChanged = true;
        if (change.before) {
            const Record was{valuesOf(change.before->game, change.before->cast), change.before->history};
            former = {was, change.before->game.settings.inMoney, storeUpdate(store, writer, change)};
            isChanged = former->inMoney != after.game.settings.inMoney || isOfBatch(was, recordOf(after));
        } else {
            Game game = writer.seated(after);
            game.rematchOf.reset();
            const GameState state = evaluate(game);
            co_await storeNewGame(database, inserter, game, state, progress, index, countOf(changes.games));
            writer.storeCast(game, after.cast);
        }
        storeHistory(database, RecordKind::Game, after.game.uuid, after.history);
        if (batch && isChanged)
            addToBatch(database, *batch, recordName(RecordKind::Game, after.game.uuid), former, after.history);
    }
    for (const GameId id : stale) {
        const GameView view = orThrow(loadView(database, id));
        orThrow(cacheWinnings(database, view.game, view.state));
    }
    double paid = 0;
    for (const RecordChange &change : changes.records) {
        co_await progress.checkpoint();
        const Record after = change.after.value_or(Record());
        if (change.kind != RecordKind::Player)
            writer.store(change);
        if (isOfBatch(change.before.value_or(Record()), after))
            addToBatch(database, *batch, recordName(change.kind, change.key),
                       change.before ? std::optional(FormerRecord{*change.before}) : std::nullopt, after.history);
        paid += static_cast<double>(paymentOf(after).money);
    }
    orThrow(checkLedgerHasRoom(database, paid));
    writer.dropPlayers(changes.records);
}

} // namespace remi
