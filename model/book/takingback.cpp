#include "model/book/takingback.h"

#include "model/players/names.h"

namespace remi {
namespace {

/// Adds the player, and everyone on the way to whom they are merged into.
void addChain(QSet<QString> &ids, QString id, const Records &players)
{
    while (!id.isEmpty() && !ids.contains(id)) {
        ids << id;
        id = players.contains(id) ? cardOf(players.at(id)).mergedInto : QString();
    }
}

QSet<QString> playersAtFault(const Records &players, const std::vector<QStringList> &casts, const QSet<QString> &named)
{
    QSet<QString> faulty;
    QHash<QString, QString> holders;
    const auto require = [&](const QString &id) {
        if (!players.contains(id))
            faulty << id;
    };
    std::ranges::for_each(named, require);
    for (const auto &[id, player] : players) {
        const PlayerCard card = cardOf(player);
        const QString end = survivorIn(players, id);
        if (!card.mergedInto.isEmpty()) {
            require(card.mergedInto);
            if (players.contains(end) && isMerged(players.at(end)))
                addChain(faulty, id, players);
        } else if (const QString other = std::exchange(holders[nameKey(card.player.name)], id); !other.isEmpty()) {
            faulty << id << other;
        }
    }
    for (const QStringList &cast : casts) {
        for (const QString &id : seatsSomeoneTwice(cast, players) ? cast : QStringList())
            addChain(faulty, id, players);
    }
    return faulty;
}

} // namespace

bool seatsSomeoneTwice(const QStringList &cast, const Records &players)
{
    return mapped<QStringList>(cast, [&](const QString &id) { return survivorIn(players, id); }).removeDuplicates() > 0;
}

Records playersTakenBack(const Records &now, Records wanted, const std::vector<QStringList> &casts, QSet<QString> named)
{
    for (const QStringList &cast : casts)
        named.unite({cast.begin(), cast.end()});
    for (bool hasMoved = true; std::exchange(hasMoved, false);) {
        for (const QString &id : playersAtFault(wanted, casts, named)) {
            if (now.contains(id) && (!wanted.contains(id) || wanted[id] != now.at(id))) {
                wanted[id] = now.at(id);
                hasMoved = true;
            }
        }
    }
    for (const auto &[id, player] : wanted)
        named << cardOf(player).mergedInto;
    std::erase_if(wanted,
                  [&](const auto &player) { return !named.contains(player.first) && !isMerged(player.second); });
    return wanted;
}

} // namespace remi
