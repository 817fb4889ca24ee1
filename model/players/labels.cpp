#include "model/players/labels.h"

#include "model/players/names.h"

namespace remi {
namespace {

/// A label's possible forms, from the best to the worst.
using Forms = QStringList;

/// Gives each player the first form that no other player could have, or else the first that none has been given.
/// As a last resort it adds a number.
QStringList distinct(const QList<Forms> &forms)
{
    QHash<QString, int> claims;
    for (Forms own : forms) {
        std::ranges::transform(own, own.begin(), nameKey);
        own.removeDuplicates();
        for (const QString &key : std::as_const(own))
            ++claims[key];
    }
    QStringList chosen;
    for (const Forms &own : forms) {
        const auto alone = std::ranges::find(own, 1, [&](const QString &form) { return claims[nameKey(form)]; });
        chosen << (alone == own.end() ? QString() : *alone);
    }
    const auto isFree = [&](const QString &form) { return !findBy(chosen, nameKey(form), nameKey); };
    for (int index = 0; index < chosen.size(); ++index) {
        if (!chosen[index].isEmpty())
            continue;
        const auto free = std::ranges::find_if(forms[index], isFree);
        QString form = free == forms[index].end() ? forms[index].first() : *free;
        for (int number = 2; !isFree(form); ++number)
            form = forms[index].first() + QString::number(number);
        chosen[index] = form;
    }
    return chosen;
}

const QString &calledBy(const Player &player)
{
    return player.shortName.isEmpty() ? player.name : player.shortName;
}

Forms shortForms(const QString &name)
{
    constexpr int head = 4;
    constexpr int tail = 3;
    const QStringList characters = charactersOf(name);
    if (characters.size() <= maxShortNameLength)
        return {name};
    const QStringList words = name.split(' ', Qt::SkipEmptyParts);
    // A name that is cut off for lack of room shows its start, so the last word is only for telling namesakes apart.
    Forms forms{words.first(), words.first() + ' ' + initialOf(words.last()),
                characters.first(head + tail).join(QString()).trimmed() + u'…', words.last()};
    forms.removeIf([](const QString &form) { return charactersOf(form).size() > maxShortNameLength; });
    for (qsizetype start = characters.size() - tail; start > head; --start)
        forms << characters.first(head).join(QString()) + u'…' + characters.sliced(start, tail).join(QString());
    return forms;
}

/// The second letter starts a later word, or else is the first at which the name parts from those that begin alike.
Forms twoLetterForms(const QString &name, const QStringList &table)
{
    const QStringList own = charactersOf(name);
    qsizetype parting = 1;
    for (const QString &other : table) {
        const QStringList theirs = charactersOf(other);
        if (other != name)
            parting = std::max(parting, std::ranges::mismatch(own, theirs, {}, nameKey, nameKey).in1 - own.begin());
    }
    const QString initial = initialOf(name);
    Forms forms;
    for (const QString &word : name.split(' ', Qt::SkipEmptyParts).mid(1))
        forms << initial + initialOf(word);
    for (const QString &letter : own.mid(parting, 1) + own.mid(1)) {
        if (!letter.trimmed().isEmpty())
            forms << initial + letter;
    }
    return forms.isEmpty() ? Forms{initial} : forms;
}

} // namespace

QStringList shortNames(const std::vector<Player> &players)
{
    const auto names = mapped<QStringList>(players, &Player::name);
    // This is the usual case, and it is asked about at every key.
    if (std::ranges::all_of(players, [](const Player &player) {
            return player.shortName.isEmpty() && player.name.size() <= maxShortNameLength;
        }))
        return names;
    QList<Forms> forms;
    for (const Player &player : players)
        forms << shortForms(calledBy(player));
    return distinct(forms);
}

QStringList discLetters(const std::vector<Player> &players)
{
    QStringList names;
    QStringList discs;
    for (const Player &player : players) {
        names << calledBy(player);
        discs << initialOf(names.last());
    }
    if (QStringList(discs).removeDuplicates() == 0)
        return discs;
    QStringList chosen;
    for (const QString &name : std::as_const(names)) {
        Forms forms = twoLetterForms(name, names);
        for (int number = 1; number <= names.size(); ++number)
            forms << initialOf(name) + QString::number(number);
        chosen << *std::ranges::find_if(forms,
                                        [&](const QString &form) { return !findBy(chosen, nameKey(form), nameKey); });
    }
    return chosen;
}

} // namespace remi
