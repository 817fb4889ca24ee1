#pragma once

#include "model/game/gamestate.h"

namespace remi {

constexpr int defaultStack = 1000;
[[nodiscard]] const std::vector<int> &defaultLadder();

/// What the table chose for a new game. Whatever is left out takes the rule set's default.
struct GameSetup {
    RuleSet rules;
    QStringList players;
    std::optional<Format> format;
    int goal = 0;
    std::vector<int> ladder;
    int levelRounds = 1;
    std::vector<int> prizes;
    std::optional<QString> dealer;
    /// Needs the knock-out format.
    std::optional<Tournament> tournament;
};

/// The format and goal that a rule set has when the table picks none.
[[nodiscard]] std::pair<Format, int> defaultFormat(const RuleSet &rules);

[[nodiscard]] Result<> checkPcr(int pcr);
[[nodiscard]] Result<> checkSettings(const Settings &settings);

/// A game with nothing played yet. It gets its id, date and stored players when it is saved.
[[nodiscard]] Result<Game> newGame(const GameSetup &setup);

/// The same settings for those who have not left, with the first deal passed on.
[[nodiscard]] GameSetup rematchSetup(const Game &game, const GameState &state);
[[nodiscard]] bool canRematch(const Game &game, const GameState &state);

} // namespace remi
