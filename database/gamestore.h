#pragma once

#include "database/database.h"
#include "model/game/game.h"

namespace remi {

[[nodiscard]] Result<Game> loadGame(Database &database, GameId id);
[[nodiscard]] std::vector<Seat> loadSeats(Database &database, GameId id);

/// Stores new games. It remembers the JSON of the last game's rules, since an import's games mostly share theirs.
class GameInserter
{
public:
    GameInserter(Database &database, QDateTime startedAt) : m_database(database), m_startedAt(std::move(startedAt)) {}

    /// Stores a whole game, with any players who are new, and gives it its id.
    void insert(Game &game);

private:
    Database &m_database;
    QDateTime m_startedAt;
    std::optional<RuleSet> m_rules;
    QString m_rulesJson;
};

/// Appends a round to a stored game. Rounds are numbered from 1.
void insertRound(Database &database, GameId game, int number, const Round &round);

/// Writes only the rows in which `after` differs from `before`, and gives new players their ids.
void updateGame(Database &database, const Game &before, Game &after);

void deleteGame(Database &database, GameId id);

/// Caches whether the game is over, so that lists need not evaluate every game.
void cacheFinished(Database &database, GameId id, bool finished);

} // namespace remi
