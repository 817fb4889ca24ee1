#pragma once

#include "model/book/book.h"
#include "model/book/questions.h"

// Two devices may each have recorded one thing, under two ids. If it is one, the same of the two stays on every device:
// a game that has stakes or rounds where the other has none, and otherwise the lower id. The other goes to the bin or
// is taken back. Either answer is stamped on a part that has no value, and so travels.

namespace remi {

/// Two finished games with the same likeness may be one. It is empty for a game that cannot be a repeat.
[[nodiscard]] QString likenessKey(const BookGame &game, const Records &players);
/// Asks whether they are one, unless that has been answered before, and changes both to fit.
Repeats settleRepeat(BookGame &mine, BookGame &theirs, const Records &players, Asker &asker);
/// Whether `record` has been said to stay, and `other` does not know that.
[[nodiscard]] bool hasUnheardAnswer(const Record &record, const Record &other);

/// Merges the payments of two books, and settles those that look like one. It adds the UUIDs of each two that turn
/// out to be one to `repeats`.
[[nodiscard]] Records mergePayments(const Records &mine, const Records &theirs, const Records &players, Asker &asker,
                                    QSet<QString> &repeats);

} // namespace remi
