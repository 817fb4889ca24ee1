#include "app/service/books.h"

#include "database/gamequeries.h"
#include "database/gamestore.h"
#include "database/historystore.h"
#include "database/importstore.h"
#include "database/recordstore.h"

namespace remi {
namespace {

/// Keeps the players who are `named`, and those whom they are merged into. A whole book also keeps whoever has been
/// merged into any of these, and anyone who has been changed, since the receiver may have games of theirs.
Records playersToSend(const Records &players, QSet<QString> named, bool alone)
{
    for (const auto &[id, player] : players) {
        if (!alone && !player.history.seen.empty())
            named << id;
    }
    Records sent;
    for (QString id : named) {
        while (players.contains(id) && sent.insert(*players.find(id)).second)
            id = cardOf(players.at(id)).mergedInto;
    }
    for (const auto &player : players) {
        if (!alone && sent.contains(survivorIn(players, player.first)))
            sent.insert(player);
    }
    return sent;
}

} // namespace

Task<Book> readBook(Store &store, std::optional<GameId> game, Progress &progress,
                    const std::function<void(const BookGame &)> &visit)
{
    Database &database = store.db();
    const std::vector<GameId> ids =
        game ? std::vector{*game}
             : orThrow(database.read([&]() -> Result<std::vector<GameId>> { return everyGameEver(database); }));
    QSet<QString> named;
    // Each game gets a transaction of its own, since an open reader holds up every writer.
    for (int done = 0; done < countOf(ids); ++done) {
        co_await progress.reach(done, countOf(ids));
        BookGame read = orThrow(database.read([&]() -> Result<BookGame> { return loadBookGame(database, ids[done]); }));
        if (read.history.seen.empty())
            read.history = recordOf(read).history;
        named.unite({read.cast.begin(), read.cast.end()});
        visit(read);
    }
    Book book = orThrow(database.read([&]() -> Result<Book> {
        return game ? Book{.players = loadRecords(database, RecordKind::Player), .alone = true}
                    : loadSmallRecords(database);
    }));
    book.players = playersToSend(book.players, named + playersNamedIn(book), book.alone);
    co_return book;
}

Result<IsUnchanged> unchangedGames(Store &store)
{
    return store.db().read([&]() -> Result<IsUnchanged> {
        return [histories = loadHistories(store.db(), RecordKind::Game),
                outOfMoney = gamesOutOfMoney(store.db())](const QString &uuid, const History &history, bool inMoney) {
            const auto mine = histories.find(uuid);
            return mine != histories.end() && mine->second == history && inMoney != outOfMoney.contains(uuid);
        };
    });
}

} // namespace remi
