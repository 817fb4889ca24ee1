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

/// One player in one kind of game. Scores of different kinds never meet.
struct Record {
    QString rulesName;
    bool lowestWins = false;
    int games = 0;
    int wins = 0;
    Average total;
    std::optional<int> bestTotal;
    /// Rounds for which a hand was entered, and those of them that it was empty in.
    int hands = 0;
    int wentOut = 0;
    /// By round, with the contract's name.
    std::map<int, std::pair<QString, Average>> contracts;
    /// The last totals, oldest first.
    std::vector<int> recentTotals;
};

/// Games at one table in which a player finished ahead of, behind or level with another.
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
    /// Wins in a row: up to the latest game, and at best.
    int streak = 0;
    int bestStreak = 0;
    /// By kindOf().
    std::map<QString, Record> records;
    /// By the other player's name.
    std::map<QString, Rivalry> rivals;
};

using Statistics = std::map<PlayerId, PlayerStatistics>;

/// Counts a game if it is finished and had a round. Games must come oldest first.
void addToStatistics(Statistics &statistics, const Game &game, const GameState &state);

/// Most wins first, then fewest games; over every game, or over those of one key, where the average comes next.
[[nodiscard]] std::vector<const PlayerStatistics *> leaderboard(const Statistics &statistics, const QString &key = {});

} // namespace remi
