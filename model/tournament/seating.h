#pragma once

#include "model/game/gamestate.h"

// Who sits where in a tournament.

namespace remi {

constexpr int tournamentTableSize = 4;

[[nodiscard]] constexpr int tablesFor(int players)
{
    return (players + tournamentTableSize - 1) / tournamentTableSize;
}

/// The round that follows the game's last, for these players. The first round and the final table are drawn.
/// Otherwise as few as possible move, and those who have moved least go first.
[[nodiscard]] Round seatNextRound(const Game &game, const Seats &players);

struct EvaluatedGame {
    Game game;
    GameState state;
};

/// A tournament with its next round seated, if every table has reported. Any other game as it is.
[[nodiscard]] EvaluatedGame withSeating(Game game);

/// After a correction that changed who is in: seats the current round again, unless a table has played it.
[[nodiscard]] Game withUnplayedRoundReseated(Game game, const GameState &beforeCorrection);

struct Move {
    SeatId seat = 0;
    /// None for someone who had no seat in the round before.
    std::optional<int> from;
    int to = 0;
};

/// Who came to another table for round `number`.
[[nodiscard]] std::vector<Move> movesInto(const Game &game, int number);
/// Who sits at another table in the second of two seatings of one round.
[[nodiscard]] std::vector<Move> movesBetween(const Game &game, const NextRound &before, const NextRound &after);
/// "Cy moves from table 2 to table 1".
[[nodiscard]] QString moveText(const Game &game, const Move &move);

} // namespace remi
