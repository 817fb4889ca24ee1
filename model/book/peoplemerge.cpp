#include "model/book/peoplemerge.h"

#include "model/base/words.h"
#include "model/book/wording.h"
#include "model/players/names.h"

#include <QJsonArray>

namespace remi {
namespace {

QJsonValue partIn(const Records &players, const QString &id, const QString &key)
{
    return players.contains(id) ? players.at(id)[key] : QJsonValue(QJsonValue::Undefined);
}

/// Each device deals out colours by itself, so only one that somebody chose travels to a player who is known.
MergedRecord mergePlayer(Record mine, Record theirs)
{
    if (!theirs.history.stamps.contains(colourPart))
        theirs.values.erase(colourPart);
    else if (!mine.history.stamps.contains(colourPart))
        mine.values.erase(colourPart);
    return mergeRecords(mine, theirs);
}

Record withoutMerge(Record player)
{
    const ChangeId merge = player.idOf(mergedPart);
    player.values.erase(mergedPart);
    player.history.stamps.erase(mergedPart);
    if (!findBy(player.history.stamps, merge, [](const auto &stamp) { return stamp.second; }))
        player.history.seen.erase(merge);
    return player;
}

QString detailText(const Record &player, const QString &key, const Records &players)
{
    const PlayerCard card = cardOf(player);
    if (key == mergedPart)
        return isMerged(player)
                   ? Tr::tr("The same person as %1").arg(partIn(players, card.mergedInto, namePart).toString())
                   : Tr::tr("A person of their own");
    if (key == colourPart)
        return Tr::tr("Colour %1").arg(card.player.colour + 1);
    if (key == "archived")
        return card.archived ? Tr::tr("Archived") : Tr::tr("Still plays");
    return player[key].toString(Tr::tr("Nothing"));
}

} // namespace

QString idOfName(const Records &players, const QString &name)
{
    const auto found = std::ranges::find_if(players, [key = nameKey(name)](const auto &player) {
        return !isMerged(player.second) && nameKey(player.second[namePart].toString()) == key;
    });
    return found == players.end() ? QString() : found->first;
}

Result<> PeopleMerge::join(const std::vector<QStringList> &theirCasts)
{
    m_theirCasts = &theirCasts;
    const auto displaced = mergeKnown();
    breakRings();
    for (const auto &[id, merge] : displaced)
        link(id, merge);
    shareAllDetails();
    const auto knownHere = [&] {
        QSet<QString> known;
        for (const auto &[id, player] : m_mine)
            known << survivor(id);
        return known;
    };
    for (const auto &[theirName, myName] : m_asker.answers().same)
        REMI_TRY(takeAsSaid(theirName, myName, knownHere()));
    matchNames(knownHere());
    return {};
}

QString PeopleMerge::idInNews(const QString &id) const
{
    return m_standIns.isEmpty() ? id : m_standIns.value(survivor(id), id);
}

bool PeopleMerge::haveMet(const QString &one, const QString &other) const
{
    const auto personOf = [&](const QString &id) { return survivor(idInNews(id)); };
    return std::ranges::any_of(*m_theirCasts, [&](const QStringList &cast) {
        return findBy(cast, one, personOf) && findBy(cast, other, personOf);
    });
}

QString PeopleMerge::freeName(const QString &name) const
{
    return numberedName(name, [&](const QString &tried) { return !idOfName(m_players, tried).isEmpty(); });
}

void PeopleMerge::set(const QString &id, const QString &key, const QJsonValue &value)
{
    m_players.at(id).set(key, value, m_asker.change());
}

void PeopleMerge::settle(const QString &id, const QString &key, const Record &mine, const Record &theirs)
{
    const Prefer which = m_asker.whichStands(id + ' ' + key, [&] {
        const QString name = mine[namePart].toString();
        return Question{whichIsRight(key == namePart ? Tr::tr("A player's name") : name),
                        changedOnBothText(),
                        {{{detailText(mine, key, m_players)}, {detailText(theirs, key, m_players)}}}};
    });
    set(id, key, (which == Prefer::Mine ? mine : theirs)[key]);
}

std::vector<std::pair<QString, QJsonValue>> PeopleMerge::mergeKnown()
{
    m_players = m_mine;
    m_players.insert(m_theirs.begin(), m_theirs.end());
    std::vector<std::pair<QString, QJsonValue>> displaced;
    QStringList mergedTwice;
    for (const auto &[id, theirs] : m_theirs) {
        const auto mine = m_mine.find(id);
        if (mine == m_mine.end() || mine->second == theirs)
            continue;
        const MergedRecord merged = mergePlayer(mine->second, theirs);
        m_players[id] = merged.record;
        for (const QString &key : merged.conflicts) {
            if (key == mergedPart && isMerged(mine->second) && isMerged(theirs))
                mergedTwice << id;
            else
                settle(id, key, mine->second, theirs);
        }
    }
    for (const QString &id : std::as_const(mergedTwice)) {
        const auto rank = [](const Record *one) { return std::pair(!cardOf(*one).isAlias, cardOf(*one).mergedInto); };
        const auto [first, second] = std::ranges::minmax({&m_mine.at(id), &m_theirs.at(id)}, {}, rank);
        if (!cardOf(*first).isAlias && survivor(cardOf(*first).mergedInto) != survivor(cardOf(*second).mergedInto)) {
            settle(id, mergedPart, m_mine.at(id), m_theirs.at(id));
            continue;
        }
        set(id, mergedPart, (*first)[mergedPart]);
        displaced.emplace_back(id, (*second)[mergedPart]);
    }
    return displaced;
}

void PeopleMerge::breakRings()
{
    for (const auto &[start, player] : m_players) {
        for (int tries = 0; isMerged(m_players.at(survivor(start))); ++tries) {
            QStringList ring;
            for (QString id = survivor(start); !ring.contains(id); id = cardOf(m_players.at(id)).mergedInto)
                ring << id;
            ring.sort();
            // One side's merges alone can close another ring with those of the other.
            if (tries > 0) {
                set(ring.first(), mergedPart, QJsonValue::Undefined);
                continue;
            }
            const Prefer which = m_asker.whichStands(ring.first() + " ring", [&] {
                const auto nameOn = [&](const Records &book) {
                    const QString *known = findBy(ring, true, [&](const QString &id) { return book.contains(id); });
                    return Question::Option{nameIn(book, known ? *known : QString())};
                };
                return Question{whichIsRight(Tr::tr("A player's name")),
                                Tr::tr("The two devices have merged these players in opposite ways."),
                                {nameOn(m_mine), nameOn(m_theirs)}};
            });
            for (const QString &id : std::as_const(ring))
                set(id, mergedPart, partIn(side(which), id, mergedPart));
        }
    }
}

/// Merges whoever `from` is now as `merge` says, unless those are one person already.
void PeopleMerge::link(const QString &from, const QJsonValue &merge)
{
    QString goes = survivor(from);
    QString stays = survivor(merge[0].toString());
    const bool isAlias = merge[1].toBool();
    if (isAlias && goes < stays)
        std::swap(goes, stays);
    if (goes != stays)
        set(goes, mergedPart, QJsonArray{stays, isAlias});
}

void PeopleMerge::shareAllDetails()
{
    for (const auto &[id, player] : m_players) {
        if (cardOf(player).isAlias)
            shareDetails(id);
    }
}

/// Brings what has been said of an alias to the id that stands for it. Where `ours` is given, that id's word stands.
void PeopleMerge::shareDetails(const QString &alias, std::optional<QString> ours)
{
    QString id = alias;
    while (cardOf(m_players.at(id)).isAlias)
        id = cardOf(m_players.at(id)).mergedInto;
    const Record main = m_players.at(id);
    const Record other = withoutMerge(m_players.at(alias));
    const bool aliasIsMine = ours ? *ours == alias : m_mine.contains(alias) && !m_mine.contains(id);
    const MergedRecord merged = mergePlayer(main, other);
    Record &player = m_players[id] = merged.record;
    if (aliasIsMine && !player.history.stamps.contains(colourPart))
        player.values[colourPart] = other[colourPart];
    for (const QString &key : merged.conflicts) {
        const bool aliasHasMyWord =
            aliasIsMine || (!ours && partIn(m_mine, alias, key) == other[key] && partIn(m_mine, id, key) != main[key]);
        if (ours)
            set(id, key, (aliasHasMyWord ? other : main)[key]);
        else
            settle(id, key, aliasHasMyWord ? other : main, aliasHasMyWord ? main : other);
    }
}

Result<> PeopleMerge::takeAsSaid(const QString &theirName, const QString &myName, const QSet<QString> &known)
{
    const auto name = cleanName(myName);
    REMI_TRY(name);
    const QString theirId = idOfName(m_theirs, theirName);
    if (theirId.isEmpty())
        return fail(ErrorCode::UnknownPlayer, Tr::tr("The file has nobody called “%1”.").arg(theirName));
    const QString theirs = survivor(theirId);
    const QString myId = idOfName(m_mine, *name);
    const QString standIn = uuidFrom(theirId + nameKey(*name));
    if (known.contains(theirs) && (myId == standIn || (myId.isEmpty() && nameIn(m_players, theirs) != *name))) {
        m_standIns[theirs] = addStandIn(standIn, *name);
    } else if (myId.isEmpty()) {
        // These two stamps make it a question if another device has taken the namesakes for one.
        if (const QString namesake = idOfName(m_mine, theirName); !namesake.isEmpty() && survivor(namesake) != theirs) {
            set(survivor(namesake), mergedPart, QJsonValue::Undefined);
            set(theirs, mergedPart, QJsonValue::Undefined);
        }
        if (nameIn(m_players, theirs) != *name)
            set(theirs, namePart, *name);
    } else if (const QString mine = survivor(myId); mine != theirs) {
        if (haveMet(mine, theirs))
            return fail(ErrorCode::SharedGame,
                        Tr::tr("%1 and %2 have played in one game, so they are two people.").arg(theirName, *name));
        if (nameKey(theirName) != nameKey(*name))
            link(theirs, QJsonArray{mine, false});
    }
    return {};
}

void PeopleMerge::matchNames(const QSet<QString> &known)
{
    const auto keyIn = [](const Records &players, const QString &id) { return nameKey(nameIn(players, id)); };
    QHash<QString, QString> mineByName;
    for (const auto &[id, player] : m_mine) {
        if (!isMerged(player) && keyIn(m_players, id) == keyIn(m_mine, id))
            mineByName[keyIn(m_mine, id)] = survivor(id);
    }
    for (const auto &[id, player] : m_theirs) {
        if (isMerged(m_players.at(id)) || known.contains(id))
            continue;
        const QString mine = mineByName.take(keyIn(m_players, id));
        if (mine.isEmpty() || haveMet(mine, id))
            continue;
        link(id, QJsonArray{mine, true});
        shareDetails(std::max(id, mine), mine);
    }
}

QString PeopleMerge::addStandIn(const QString &id, const QString &name)
{
    const PlayerCard card{{.name = name, .colour = countOf(m_players) % colourCount}};
    m_players.try_emplace(id, Record{valuesOf(card)});
    return id;
}

QStringList PeopleMerge::seatedOnce(QStringList cast, const std::function<QString()> &game)
{
    QHash<QString, SeatId> seats;
    for (SeatId seat = 0; seat < countOf(cast); ++seat) {
        const SeatId earlier = seats.value(survivor(cast[seat]), seat);
        seats[survivor(cast[seat])] = earlier;
        if (earlier == seat)
            continue;
        const std::pair<QString, QString> ids = std::minmax(cast[earlier], cast[seat]);
        const SeatId guest = cast[seat] == survivor(cast[seat]) ? earlier : seat;
        const QString guestName = m_players.at(cast[guest])[namePart].toString();
        if (m_seatAnswers.contains(ids)) {
            const QString standIn = uuidFrom(cast[guest] + QString::number(m_asker.change()) + QString::number(guest));
            cast[guest] = addStandIn(standIn, freeName(guestName));
            return seatedOnce(cast, game);
        }
        const auto optionOn = [&](const Records &book) {
            return survivorIn(book, ids.first) == survivorIn(book, ids.second)
                       ? Question::Option{Tr::tr("One person"), Tr::tr("Someone new gets one of the two seats")}
                       : Question::Option{Tr::tr("Two people"), Tr::tr("The merge is taken back")};
        };
        const Prefer which = m_seatAnswers[ids] = m_asker.whichStands(ids.first + ids.second, [&] {
            const QString otherName = m_players.at(cast[guest == seat ? earlier : seat])[namePart].toString();
            return Question{whichIsRight(listed({guestName, otherName})),
                            game() + ". " + Tr::tr("Both played in this game, and they have been merged into one."),
                            {optionOn(m_mine), optionOn(m_theirs)}};
        });
        const QString person = survivor(ids.first);
        for (QString id : {ids.first, ids.second}) {
            while (id != person && isMerged(m_players.at(id))) {
                const QString into = cardOf(m_players.at(id)).mergedInto;
                const bool isOneThere = survivorIn(side(which), id) == survivorIn(side(which), into);
                set(id, mergedPart, isOneThere ? m_players.at(id)[mergedPart] : QJsonValue(QJsonValue::Undefined));
                id = into;
            }
        }
        return seatedOnce(cast, game);
    }
    return cast;
}

Result<> PeopleMerge::settleNames(const QSet<QString> &used)
{
    for (const auto &[known, standIn] : m_standIns.asKeyValueRange()) {
        if (!used.contains(standIn))
            return fail(
                ErrorCode::RepeatedPlayer,
                Tr::tr(
                    "All that came of %1 is here already. To make two people of them, first take back the import that brought it.")
                    .arg(nameIn(m_players, known)));
    }
    // An alias may stand for another id now, if a merge has been taken back since who is who was decided.
    shareAllDetails();
    QSet<QString> inUse;
    for (const QString &id : used)
        inUse << survivor(id);
    QHash<QString, QString> holders;
    for (const auto &[id, player] : m_players) {
        if (isMerged(player))
            continue;
        const QString key = nameKey(player[namePart].toString());
        const QString holder = holders.value(key, id);
        if (holder != id && inUse.contains(holder) && inUse.contains(id))
            settleName(holder, id);
        // Someone who is not in use is in no list, so they cannot keep the name from another.
        else if (holder != id)
            link(inUse.contains(id) ? holder : id, QJsonArray{inUse.contains(id) ? id : holder, false});
        for (const QString &one : {holder, id})
            holders[nameKey(nameIn(m_players, one))] = survivor(one);
    }
    return {};
}

/// The side that is preferred says which of the two has the name. The other gets the name that it has there, if any.
void PeopleMerge::settleName(const QString &one, const QString &other)
{
    const QString name = nameIn(m_players, one);
    const auto nameOn = [&](const Records &book, const QString &person) {
        const auto known = std::ranges::find(book, person, [&](const auto &player) { return survivor(player.first); });
        return known == book.end() ? QString() : nameIn(book, known->first);
    };
    const auto renaming = [&](const Records &book) {
        const QString loser = nameKey(nameOn(book, other)) == nameKey(name) ? one : other;
        const QString known = nameOn(book, loser);
        return std::pair(loser, freeName(known.isEmpty() ? name : known));
    };
    const Prefer which = m_asker.whichStands(one + other + namePart, [&] {
        const auto optionOn = [&](const Records &book, const QString &keeper) {
            return Question::Option{keeper.arg(name), Tr::tr("The other is called %1").arg(renaming(book).second)};
        };
        return Question{
            Tr::tr("Who keeps the name %1?").arg(name),
            Tr::tr("Two players have ended up with one name. If they are one person, merge them afterwards."),
            {optionOn(m_mine, Tr::tr("Your %1")), optionOn(m_theirs, Tr::tr("Their %1"))}};
    });
    const auto [loser, newName] = renaming(side(which));
    set(loser, namePart, newName);
    set(loser == one ? other : one, namePart, nameIn(m_players, loser == one ? other : one));
}

} // namespace remi
