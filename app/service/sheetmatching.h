#pragma once

#include "app/service/gameview.h"
#include "app/service/importreport.h"
#include "app/service/store.h"
#include "model/game/likeness.h"

#include <variant>

namespace remi {

struct NewGame {
};
struct KnownGame {
};
/// The sheet's form of a stored game is to stand.
struct UpdatedGame {
    GameView before;
    Game after;
};

using GameMatch = std::variant<NewGame, KnownGame, UpdatedGame, Question>;

/// Tells which of a sheet's players and games Remi has already, and adds up the report. Use it inside a transaction.
class SheetMatcher
{
public:
    SheetMatcher(Store &store, const ImportPlan &plan);

    /// Gives the game its date and its players as they are here, and says what is to become of it.
    GameMatch add(Game &game, GameState &state);
    [[nodiscard]] const ImportReport &report() const { return m_report; }

private:
    struct Candidate {
        GameId id = 0;
        ScoreGrid scores;
    };

    /// A player is known by their name, and one who is new has no id.
    [[nodiscard]] const Player &playerHere(const QString &name);
    [[nodiscard]] GameMatch match(const Game &game, const GameState &state);
    [[nodiscard]] GameMatch matchNamesake(GameId id, const Game &game, const GameState &state);
    [[nodiscard]] GameMatch matchLookalike(const Game &game, const GameState &state);
    [[nodiscard]] GameMatch settleConflict(const GameView &mine, const Game &game, const GameState &state,
                                           Remedy remedy) const;
    /// Whether the stored game once had these scores.
    [[nodiscard]] bool isOldNews(const GameView &mine, const ScoreGrid &theirs) const;
    [[nodiscard]] std::vector<Candidate> &candidatesOn(QDate date);

    Database &m_database;
    const ImportPlan &m_plan;
    QDate m_today;
    /// Games with a higher id came with this file.
    GameId m_lastStored;
    /// The key is from nameKey().
    QHash<QString, Player> m_players;
    QSet<QString> m_inFile;
    QSet<QString> m_seen;
    QSet<QString> m_named;
    /// These are the stored games of each day that no game of the file has been found to be.
    std::map<QDate, std::vector<Candidate>> m_candidates;
    ImportReport m_report;
};

} // namespace remi
