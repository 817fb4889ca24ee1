#pragma once

#include "app/service/gameview.h"
#include "app/service/importplan.h"
#include "model/game/likeness.h"

#include <QSet>

#include <variant>

// These classes tell which of a file's players and games Remi has already. Use them inside a transaction.

namespace remi {

/// A player whom Remi knows by id, or who has the same name, is the same person. Anyone else is new.
class PlayerMatcher
{
public:
    /// Only a matcher that `stores` adds the new players, and gives every player an id.
    PlayerMatcher(Database &database, const ImportPlan &plan, bool stores);

    /// Gives each of these different people the name that they have here. It gives false, and changes nobody, if two of
    /// them are one person here.
    [[nodiscard]] bool rename(const std::vector<Player *> &players);
    /// Notes the player as new if they are, since something of theirs is to be stored.
    void admit(Player &player);

    [[nodiscard]] const QStringList &newNames() const { return m_newNames; }

private:
    [[nodiscard]] QString uuidOf(const QString &name) const;
    [[nodiscard]] const QString &nameHere(const QString &name);

    Database &m_database;
    const ImportPlan &m_plan;
    bool m_stores;
    /// The keys of these three are from nameKey().
    QHash<QString, const PlayerCard *> m_cards;
    QHash<QString, QString> m_namesHere;
    QHash<QString, Player> m_admitted;
    QStringList m_newNames;
};

/// What must be answered before a file can be stored.
struct OpenQuestion {
    enum class Kind { Conflict, Repeat };
    Kind kind = Kind::Conflict;
    QString text;
    Remedy remedy = Remedy::None;
};

struct NewGame {
};
struct KnownGame {
};
/// The file's form of a stored game is to stand.
struct UpdatedGame {
    GameView before;
    Game after;
};

using GameMatch = std::variant<NewGame, KnownGame, UpdatedGame, OpenQuestion>;

class GameMatcher
{
public:
    GameMatcher(Database &database, const ImportPlan &plan);

    /// The game has its date, and its players have the names that they have here.
    [[nodiscard]] GameMatch match(const Game &game, const GameState &state);

private:
    struct Candidate {
        GameId id = 0;
        ScoreGrid scores;
    };

    [[nodiscard]] GameMatch matchNamesake(GameId id, const Game &game, const GameState &state);
    [[nodiscard]] GameMatch matchLookalike(const Game &game, const GameState &state);
    [[nodiscard]] GameMatch settleConflict(const GameView &mine, const Game &game, const GameState &state,
                                           Remedy remedy) const;
    /// Whether the stored game once had these scores.
    [[nodiscard]] bool isOldNews(const GameView &mine, const ScoreGrid &theirs) const;
    [[nodiscard]] std::vector<Candidate> &candidatesOn(QDate date);

    Database &m_database;
    const ImportPlan &m_plan;
    /// Games with a higher id came with this file.
    GameId m_lastStored;
    QSet<QString> m_inFile;
    QSet<QString> m_seen;
    /// These are the stored games of each day that no game of the file has been found to be.
    std::map<QDate, std::vector<Candidate>> m_candidates;
};

} // namespace remi
