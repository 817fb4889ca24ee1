#pragma once

#include "model/book/book.h"
#include "model/book/questions.h"

// These merge what a user keeps under a name. A conflict in either is one question about the whole of it.

namespace remi {

[[nodiscard]] Records mergeLeagues(const Records &mine, const Records &theirs, const Records &players, Asker &asker);
/// Of two sets of rules with one name, the one with the greater id gets a number.
[[nodiscard]] Records mergeHouseRules(const Records &mine, const Records &theirs, Asker &asker);

} // namespace remi
