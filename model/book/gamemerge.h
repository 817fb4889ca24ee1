#pragma once

#include "model/book/book.h"
#include "model/book/questions.h"

namespace remi {

/// Merges two forms of one game. `players` are those of both books, merged. The result is in the money if mine is.
[[nodiscard]] BookGame mergeGames(const BookGame &mine, const BookGame &theirs, const Records &players, Asker &asker);

/// Lists the parts in which a player would see that two forms of a game differ.
[[nodiscard]] QStringList visibleChanges(const BookGame &one, const BookGame &other, const Records &players);

/// Gives `wanted` the history that `game` has after a change into it. The parts `alsoChanged` count as changed, too.
[[nodiscard]] BookGame changedInto(const BookGame &game, BookGame wanted, ChangeId change,
                                   const QStringList &alsoChanged = {});

} // namespace remi
