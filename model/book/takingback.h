#pragma once

#include "model/book/book.h"

namespace remi {

/// Gives the players as they are `wanted` after an arrival is taken back, as far as that can be. One stays as they are
/// `now` if something still names them, or if going back would give two players one name or one seat. Whoever is named
/// by nothing goes. `casts` are those of all the games that stay, and `named` holds the other ids in use.
[[nodiscard]] Records playersTakenBack(const Records &now, Records wanted, const std::vector<QStringList> &casts,
                                       QSet<QString> named);

/// Whether two seats of this cast are one person's.
[[nodiscard]] bool seatsSomeoneTwice(const QStringList &cast, const Records &players);

} // namespace remi
