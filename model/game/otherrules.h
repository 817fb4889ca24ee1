#pragma once

#include "model/game/gamestate.h"

namespace remi {

/// Scores the game by another rule set, or says which player or entry does not fit it. The game gets the usual end of
/// those rules, unless the table had picked an end that they allow. Cards that were tapped in are counted again.
[[nodiscard]] Result<Game> withOtherRules(Game game, const GameState &state, const RuleSet &rules);

/// Gives an entry that is not saved yet the numbers that its cards have by these rules.
[[nodiscard]] Entry withCardsCounted(const RuleSet &rules, Entry entry);

} // namespace remi
