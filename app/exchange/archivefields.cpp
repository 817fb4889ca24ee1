#include "app/exchange/archivefields.h"

#include "model/players/labels.h"
#include "model/players/names.h"

#include <QRegularExpression>

namespace remi {
namespace {

/// Finds a known field that differs from `key` by one typing slip at most, ignoring case and word separators.
QString nearMissOf(const QString &key, const QStringList &known)
{
    const auto letters = [](const QString &text) { return text.toLower().remove('_').remove('-').remove(' '); };
    const QString typed = letters(key);
    const auto meant =
        std::ranges::find_if(known, [&](const QString &field) { return isOneSlipApart(typed, letters(field)); });
    return meant == known.end() ? QString() : *meant;
}

} // namespace

QString optionalText(const JsonField &field)
{
    return field.isMissing() ? QString() : field.text();
}

QString uuidIn(const JsonField &field)
{
    QString uuid = plainUuid(field.text());
    if (uuid.isEmpty())
        field.refuse(Tr::tr("is not a UUID."));
    return uuid;
}

QDate dateIn(const JsonField &field)
{
    const QDate date = QDate::fromString(field.text(), "yyyy-MM-dd");
    if (!date.isValid())
        field.refuse(Tr::tr("is not a date as YYYY-MM-DD."));
    return date;
}

QString nameIn(const JsonField &field)
{
    return valueOf(field, cleanName(field.text()));
}

void FieldCheck::operator()(const JsonField &object, const QStringList &known)
{
    for (const QString &key : object.unknownKeys(known)) {
        if (const QString meant = nearMissOf(key, known); !meant.isEmpty())
            object[key].refuse(Tr::tr("is not a field. It may be a misspelling of “%1”.").arg(meant));
        // One warning is enough for a field that every game or entry has.
        if (const std::pair kind(known.first(), key); !m_reported.contains(kind)) {
            m_reported << kind;
            m_warnings << Tr::tr("Remi does not know the field %1, and leaves it out.").arg(object[key].path());
        }
    }
}

void tellApart(const std::vector<Player *> &players)
{
    static const QRegularExpression cedilla("[şţŞŢ]");
    for (Player *player : players) {
        const auto isTaken = [&](const QString &name) {
            return std::ranges::any_of(
                players, [&](const Player *other) { return other != player && nameKey(other->name) == nameKey(name); });
        };
        if (player->name.contains(cedilla))
            player->name = numberedName(player->name, isTaken);
    }
}

void PlayersOfFile::add(const QString &id, const PlayerCard &card)
{
    m_book.players[id].values = valuesOf(card);
    m_book.order << recordName(RecordKind::Player, id);
    if (card.mergedInto.isEmpty())
        m_byName[nameKey(card.player.name)] = id;
}

void PlayersOfFile::read(const JsonField &root, FieldCheck &checkFields)
{
    std::vector<JsonField> items = root["players"].items(manyItems);
    std::ranges::copy(root["merged_players"].items(manyItems), std::back_inserter(items));
    for (const JsonField &json : items) {
        checkFields(json, {"id", "name", "short_name", "colour", "archived", "merged_into", "alias"});
        PlayerCard card;
        card.player.name = nameIn(json["name"]);
        card.player.colour = json["colour"].optionalNumber(0, colourCount - 1).value_or(0);
        if (const JsonField brief = json["short_name"]; !brief.isMissing())
            card.player.shortName = valueOf(brief, cleanName(brief.text(), maxShortNameLength));
        card.archived = json["archived"].flag();
        card.mergedInto = json["merged_into"].isMissing() ? QString() : uuidIn(json["merged_into"]);
        card.isAlias = json["alias"].flag();
        if (m_book.players.contains(uuidIn(json["id"])) ||
            (card.mergedInto.isEmpty() && m_byName.contains(nameKey(card.player.name))))
            json["name"].refuse(Tr::tr("%1 is named twice.").arg(card.player.name));
        add(uuidIn(json["id"]), card);
    }
    for (const JsonField &json : items) {
        // Nobody is merged by way of so many others, and a longer way would be slow to follow.
        constexpr int longestWay = 100;
        QString id = uuidIn(json["id"]);
        for (int steps = 0; !id.isEmpty(); ++steps) {
            if (!m_book.players.contains(id) || steps > longestWay)
                json["merged_into"].refuse(Tr::tr("leads to none of the file's players."));
            id = cardOf(m_book.players[id]).mergedInto;
        }
    }
}

QString PlayersOfFile::idOf(const QString &name, const JsonField &id, bool sealed)
{
    const QString named = m_byName.value(nameKey(name));
    if (const QString given = id.isMissing() ? QString() : uuidIn(id);
        m_book.players.contains(given) && (sealed || survivorIn(m_book.players, given) == named))
        return given;
    if (!named.isEmpty())
        return named;
    const QString made = uuidOfName(name);
    if (!m_book.players.contains(made))
        add(made, {{.name = name, .colour = countOf(m_book.players) % colourCount}});
    return made;
}

} // namespace remi
