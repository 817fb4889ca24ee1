#pragma once

#include "model/book/book.h"
#include "model/book/questions.h"

namespace remi {

/// Merges the players of two books. Two ids that turn out to be one person become aliases: the greater is merged into
/// the lower, so that no two devices do it the opposite way, and what is later said of either holds for both.
class PeopleMerge
{
public:
    PeopleMerge(const Records &mine, const Records &theirs, Asker &asker)
        : m_mine(mine), m_theirs(theirs), m_asker(asker)
    {
    }

    /// Decides who is who. `theirCasts` are those of the games that arrive, since two who shared one are two people.
    [[nodiscard]] Result<> join(const std::vector<QStringList> &theirCasts);
    /// Gives the id that a player has in what is new here. It is another for one who was said not to be ours of that
    /// id.
    [[nodiscard]] QString idInNews(const QString &id) const;

    // Once the games are merged, call the first of these for each, and then the second.

    /// Gives a cast in which nobody sits twice. `game` names the game in a question.
    [[nodiscard]] QStringList seatedOnce(QStringList cast, const std::function<QString()> &game);
    /// Leaves no two people with one name. `used` holds the ids that any game, payment or league names. It refuses
    /// a namesake who was to be kept apart, if nothing that is new here is theirs.
    [[nodiscard]] Result<> settleNames(const QSet<QString> &used);

    [[nodiscard]] const Records &players() const { return m_players; }

private:
    [[nodiscard]] QString survivor(const QString &id) const { return survivorIn(m_players, id); }
    [[nodiscard]] const Records &side(Prefer which) const { return which == Prefer::Mine ? m_mine : m_theirs; }
    [[nodiscard]] bool haveMet(const QString &one, const QString &other) const;
    [[nodiscard]] QString freeName(const QString &name) const;
    void set(const QString &id, const QString &key, const QJsonValue &value);
    void settle(const QString &id, const QString &key, const Record &mine, const Record &theirs);
    /// Gives the merges that a conflict has displaced, and that are to hold as well.
    [[nodiscard]] std::vector<std::pair<QString, QJsonValue>> mergeKnown();
    void breakRings();
    void link(const QString &from, const QJsonValue &merge);
    void shareAllDetails();
    void shareDetails(const QString &alias, std::optional<QString> ours = {});
    [[nodiscard]] Result<> takeAsSaid(const QString &theirName, const QString &myName, const QSet<QString> &known);
    void matchNames(const QSet<QString> &known);
    QString addStandIn(const QString &id, const QString &name);
    void settleName(const QString &one, const QString &other);

    const Records &m_mine;
    const Records &m_theirs;
    Asker &m_asker;
    Records m_players;
    const std::vector<QStringList> *m_theirCasts = nullptr;
    QHash<QString, QString> m_standIns;
    /// This holds the answer for each two ids that were found in one seat twice.
    std::map<std::pair<QString, QString>, Prefer> m_seatAnswers;
};

/// Finds the player who goes by this name, and has not been merged into another.
[[nodiscard]] QString idOfName(const Records &players, const QString &name);

} // namespace remi
