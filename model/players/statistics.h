#pragma once

#include "model/game/gamestate.h"

#include <map>

namespace remi {

struct Average {
    qint64 sum = 0;
    int count = 0;

    void add(int value);
    [[nodiscard]] std::optional<double> value() const;
};

/// Holds one player's results in one kind of game. Scores from different kinds of game are never mixed.
struct RulesRecord {
    QString rulesName;
    bool lowestWins = false;
    int games = 0;
    int wins = 0;
    Average total;
    std::optional<int> bestTotal;
    /// These count the rounds for which a hand was entered, and the rounds in which that hand was empty.
    int hands = 0;
    int wentOut = 0;
    /// For each round number, this holds the contract and the average score.
    std::map<int, std::pair<RoundRule, Average>> contracts;
};

/// Counts the games at one table in which a player finished ahead of, behind or level with another.
struct Rivalry {
    int ahead = 0;
    int behind = 0;
    int level = 0;
};

struct PlayerStatistics {
    Player player;
    int games = 0;
    int wins = 0;
    Chips chipsWon = 0;
    Chips chipsLost = 0;
    /// These count wins in a row: the run that reaches the latest game, and the longest run.
    int streak = 0;
    int bestStreak = 0;
    /// The key is the game's kindOf().
    std::map<QString, RulesRecord> records;
    /// The key is the other player's name.
    std::map<QString, Rivalry> rivals;
};

using Statistics = std::map<PlayerId, PlayerStatistics>;

/// Counts a game if it countsAsPlayed(). Games must come oldest first.
void addToStatistics(Statistics &statistics, const Game &game, const GameState &state);

/// Ranks players by most wins and then by fewest games. Given a key, the average in that kind of game breaks ties.
[[nodiscard]] std::vector<const PlayerStatistics *> leaderboard(const Statistics &statistics, const QString &key = {});

} // namespace remi
