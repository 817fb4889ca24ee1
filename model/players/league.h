#pragma once

#include "model/game/gamestate.h"

#include <map>

namespace remi {

constexpr int maxBestOf = 9999;
constexpr int maxSearchLength = 200;

/// What one word of a search means. A game passes if it fits any of these.
struct SearchTerm {
    /// Each of these two is 0 unless the word names it.
    int year = 0;
    int month = 0;
    std::vector<Player> players;
    /// These are ids of rule sets.
    QStringList rules;
    /// This is looked for in the title and the note.
    QString text;
    bool operator==(const SearchTerm &) const = default;
};

/// Says which games a league is about, and how it counts them.
struct LeagueRules {
    /// This is empty unless the league has been kept.
    QString name;
    /// This is a kind as kindOf() names it, or is empty for every kind.
    QString kind;
    QDate from;
    QDate to;
    QString search;
    /// Only this many of each player's results count.
    std::optional<int> best;
    /// What the search meant when the league was kept, which a new player, a new name or another language does not
    /// change. Whoever changes the search clears this.
    std::vector<SearchTerm> terms;
    bool operator==(const LeagueRules &) const = default;
};

[[nodiscard]] Result<> checkPeriod(QDate from, QDate to);
[[nodiscard]] Result<> checkLeagueRules(const LeagueRules &rules);

/// How one player did in one game.
struct LeagueResult {
    /// This is an index into League::games.
    int game = 0;
    int place = 0;
    int points = 0;
    /// The points that the game gave to someone who finished ahead of everybody.
    int mostPoints = 0;
    bool won = false;
    /// The result is not among the player's best, and so does not count.
    bool dropped = false;
};

struct LeaguePlayer {
    Player player;
    /// These are oldest first.
    std::vector<LeagueResult> results;
    int rank = 0;
    int wins = 0;
    int points = 0;
    int mostPoints = 0;

    [[nodiscard]] double share() const { return mostPoints > 0 ? static_cast<double>(points) / mostPoints : 0; }
};

struct LeagueGame {
    GameId id = 0;
    QDate date;
};

struct League {
    /// These are oldest first.
    std::vector<LeagueGame> games;
    /// These are in the order of their ranks.
    std::vector<LeaguePlayer> players;
};

/// Whether leagues and statistics count a game: it is finished, has scores, and was meant to count.
[[nodiscard]] bool countsAsPlayed(const Game &game, const GameState &state);

/// Gives 2 points for each player whom someone finished ahead of, and 1 for each whom they were level with.
class LeagueTally
{
public:
    /// Games must come oldest first.
    void add(const Game &game, const GameState &state);
    [[nodiscard]] League table(std::optional<int> best) const;

private:
    std::vector<LeagueGame> m_games;
    std::map<PlayerId, LeaguePlayer> m_players;
};

} // namespace remi
