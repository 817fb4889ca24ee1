#pragma once

#include "model/game/settings.h"

// These functions fit a club night to the time that there is. docs/tournaments.md gives the method.

namespace remi {

[[nodiscard]] int minutesARound(const RuleSet &rules);

struct Forecast {
    int rounds = 0;
    /// The round in which the first player is knocked out.
    int firstOut = 0;
};

/// Says how a knock-out with these stacks, this ladder and these tables usually goes.
[[nodiscard]] Forecast forecastOf(const Settings &settings, int players);

/// Gives a ladder, with a step for each round, on which such a knock-out usually lasts about that many rounds.
[[nodiscard]] std::vector<int> ladderFor(Settings settings, int players, int rounds);

/// Gives the number of sittings of that many rounds which comes nearest to filling the evening.
[[nodiscard]] int sittingsFor(const RuleSet &rules, int sittingRounds, int minutes);

} // namespace remi
