#pragma once

#include "app/service/importplan.h"
#include "model/game/gamestate.h"

namespace remi {

struct ImportedPlayer {
    QString name;
    qint64 total = 0;
    int wins = 0;
};

/// Tells of one thing that an arrival changes.
struct News {
    enum class Kind { Games, Payment, Change, Name, League, Rules };
    Kind kind = Kind::Games;
    /// It may stand for several things of its kind.
    int count = 1;
    QString title;
    QString detail;
    /// This is a word or two, for where there is no room for the title.
    QString brief;
    /// This is the UUID of the game, or the name of the player, that it is about. It may be empty.
    QString subject;
};

/// Says who one of the players of an arrival is here.
struct WhoIsWho {
    /// This is how the sender has them.
    Player theirs;
    /// This is the name that they get here.
    QString name;
    bool isNew = false;
    bool isKnownById = false;
    /// This is a player here whose name is nearly theirs, for someone who would otherwise be new.
    QString suggestion;
};

/// Describes the file's new games. The games that Remi already has are only counted.
struct ImportReport {
    /// There is no batch if nothing has changed.
    std::optional<qint64> batch;
    int games = 0;
    int rounds = 0;
    int duplicates = 0;
    /// These are games that Remi had already, and that have changed.
    int updated = 0;
    int payments = 0;
    int leagues = 0;
    /// These are in the order in which the players first appear.
    std::vector<ImportedPlayer> players;
    QStringList newPlayers;
    /// An import is refused until each has its answer.
    std::vector<Question> questions;
    QStringList warnings;

    // A sheet has none of the rest.

    std::vector<News> news;
    std::vector<WhoIsWho> who;
    /// These count what the sender does not have as it is here. Only a whole book shows that.
    std::optional<int> gamesTheyLack;
    int paymentsTheyLack = 0;
    /// They lack a change to a player, a league or house rules.
    bool theyLackMore = false;
    /// A game that arrives alone is here as it is to be stored, with its players' names.
    std::optional<Game> game;

    [[nodiscard]] bool addsAnything() const { return games + updated > 0 || !news.empty(); }
    [[nodiscard]] std::vector<Question> openQuestions() const;
    /// The game has its players' names.
    void countNew(const Game &added, const GameState &state);

private:
    QHash<QString, int> m_indexOf;
};

[[nodiscard]] QString importSummary(const ImportPlan &plan, const ImportReport &report);
/// Says what the sender of a whole book lacks.
[[nodiscard]] QString lackText(const ImportReport &report);
/// Gives the refusal of an import that has these open questions.
[[nodiscard]] Error unanswered(const std::vector<Question> &questions);

} // namespace remi
