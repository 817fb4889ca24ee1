#pragma once

#include "model/game/gamestate.h"

#include <map>

// These functions compare a game from a file with one that is stored.

namespace remi {

/// A game's scores as a sheet has them: a column for each player who has played, with a cell for each table that
/// counted. A game from paper has its totals as its only line.
struct ScoreGrid {
    ScoreGrid(const Game &game, const GameState &state);

    struct Column {
        SeatId seat = 0;
        std::vector<std::optional<int>> cells;
        int total = 0;
    };

    /// The key is the player's nameKey().
    std::map<QString, Column> columns;
    int lines = 0;
    /// This has a hash of each line that holds two scores other than 0, whoever has them. It is sorted.
    std::vector<size_t> prints;
};

enum class Likeness {
    Different,
    /// The same players have the same totals, which may or may not be chance.
    SameTotals,
    /// The same players have the same scores but for a few, or most rounds of one game are in the other.
    Nearly,
    /// The same players have the same scores in two rounds or more.
    Same,
};

[[nodiscard]] Likeness likenessOf(const ScoreGrid &one, const ScoreGrid &other);
/// Whether two forms of one game have the same scores. Its players may have been renamed in between.
[[nodiscard]] bool haveSameScores(const ScoreGrid &one, const ScoreGrid &other);

/// Whether a sheet has a score other than the game's, in an entry that has never been corrected. Only the players and
/// the lines that both have are compared.
[[nodiscard]] bool contradicts(const ScoreGrid &sheet, const Game &game, const GameState &state);

/// Corrects a game to the scores of a sheet, and keeps all that a sheet does not hold. It gives nothing if the two do
/// not have the same players and rounds.
[[nodiscard]] std::optional<Game> withScoresOf(Game game, const GameState &state, const ScoreGrid &wanted);

/// Makes the entry that gives this score. What no number could give becomes a bonus or a penalty.
[[nodiscard]] Entry entryThatScores(const RuleSet &rules, const Scorer &scoreOf, SeatId seat, int score);

} // namespace remi
