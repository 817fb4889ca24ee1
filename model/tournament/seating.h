#pragma once

#include "model/game/gamestate.h"

// These functions decide who sits where in a tournament.

namespace remi {

constexpr int tournamentTableSize = 4;

[[nodiscard]] constexpr int tablesFor(int players)
{
    return (players + tournamentTableSize - 1) / tournamentTableSize;
}

/// Seats these players for the round that follows the game's last. The first round and the final table are drawn.
/// Otherwise as few players as possible move, and those who have moved least go first.
[[nodiscard]] Round seatNextRound(const Game &game, const Seats &players);

struct EvaluatedGame {
    Game game;
    GameState state;
};

/// Seats a tournament's next round if every table has reported. Any other game comes back unchanged.
[[nodiscard]] EvaluatedGame withSeating(Game game);

/// Seats the current round again after a correction has changed who is in, unless a table has already played it.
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
