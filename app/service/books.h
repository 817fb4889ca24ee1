#pragma once

#include "app/service/store.h"
#include "app/service/task.h"
#include "model/book/book.h"

// These read the book, or one game of it, for sending.

namespace remi {

/// Calls `visit` with every game, binned or not, oldest first, or with that one alone. It gives the rest of what is to
/// be sent with them.
Task<Book> readBook(Store &store, std::optional<GameId> game, Progress &progress,
                    const std::function<void(const BookGame &)> &visit);

/// Says whether the game with this UUID has just this history here, and is in the money or not just so.
using IsUnchanged = std::function<bool(const QString &uuid, const History &history, bool inMoney)>;
/// The answers hold for the book as it is now.
[[nodiscard]] Result<IsUnchanged> unchangedGames(Store &store);

} // namespace remi
