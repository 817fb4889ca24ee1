#pragma once

#include "model/game/gamestate.h"

// These functions decide who sits where in a tournament.

namespace remi {

[[nodiscard]] constexpr int tablesFor(int players, int tableSize = usualTableSize)
{
    return (players + tableSize - 1) / tableSize;
}

/// Refuses a table size that the rules do not allow, or that would leave a table with too few of these players. In a
/// sitting, a table of one is a bye.
[[nodiscard]] Result<> checkTableSize(const RuleSet &rules, const Settings &settings, int players);

/// Seats these players for the round of a knock-out that follows the game's last. The first round and the final table
/// are drawn. Otherwise as few players as possible move, and those who have moved least go first.
[[nodiscard]] Round seatNextRound(const Game &game, const Seats &players);

/// Whether a table of the last stage has reported a round of it. Without a table's index, any table counts.
[[nodiscard]] bool hasBegunToReport(const Game &game, std::optional<int> tableIndex = {});

struct EvaluatedGame {
    Game game;
    GameState state;
};

/// Seats a tournament's next stage if every table has reported. Any other game comes back unchanged.
[[nodiscard]] EvaluatedGame withSeating(Game game);

/// Seats the current stage again after a correction has changed who is in, or who belongs together by the standings.
/// It does not if a table has already reported.
[[nodiscard]] Game withUnplayedRoundReseated(Game game, const GameState &beforeCorrection);

struct Move {
    SeatId seat = 0;
    /// This is empty for someone who had no seat in the round before.
    std::optional<int> from;
    int to = 0;
};

/// Lists the players who came to another table for round `number`.
[[nodiscard]] std::vector<Move> movesInto(const Game &game, int number);
/// Compares two seatings of one round, and lists the players whose table differs.
[[nodiscard]] std::vector<Move> movesBetween(const Game &game, const NextRound &before, const NextRound &after);
/// Puts a move into words, as in "Cy moves from table 2 to table 1".
[[nodiscard]] QString moveText(const Game &game, const Move &move);

} // namespace remi
