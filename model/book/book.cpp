#include "model/book/book.h"

#include "model/base/jsonfield.h"

namespace remi {
namespace {

const QStringList recordKindNames{"player", "payment", "league", "rules", "game"};
constexpr std::array smallRecords{&Book::players, &Book::payments, &Book::leagues, &Book::houseRules};

QJsonValue withSurvivors(const QJsonValue &value, const Records &players)
{
    if (value.isArray())
        return jsonArray(value.toArray(), [&](const QJsonValue &item) { return withSurvivors(item, players); });
    return value.isString() ? survivorIn(players, value.toString()) : value;
}

QString isoText(QDate date)
{
    return date.toString(Qt::ISODate);
}

QDate isoDate(const QJsonValue &text)
{
    return QDate::fromString(text.toString(), Qt::ISODate);
}

} // namespace

QString recordName(RecordKind kind, const QString &key)
{
    return recordKindNames[static_cast<int>(kind)] + ':' + key;
}

std::optional<std::pair<RecordKind, QString>> splitRecordName(const QString &name)
{
    const int kind = indexOf(recordKindNames, name.section(':', 0, 0));
    return kind < 0 ? std::nullopt : std::optional(std::pair(static_cast<RecordKind>(kind), name.section(':', 1)));
}

Records &Book::records(RecordKind kind)
{
    return this->*smallRecords.at(static_cast<int>(kind));
}

const Records &Book::records(RecordKind kind) const
{
    return this->*smallRecords.at(static_cast<int>(kind));
}

Values valuesOf(const PlayerCard &card)
{
    Values values{{namePart, card.player.name}, {colourPart, card.player.colour}};
    if (!card.player.shortName.isEmpty())
        values["short_name"] = card.player.shortName;
    if (card.archived)
        values["archived"] = true;
    if (!card.mergedInto.isEmpty())
        values[mergedPart] = QJsonArray{card.mergedInto, card.isAlias};
    return values;
}

PlayerCard cardOf(const Record &record)
{
    return {{0, record[namePart].toString(), record[colourPart].toInt(), record["short_name"].toString()},
            record["archived"].toBool(),
            record[mergedPart][0].toString(),
            record[mergedPart][1].toBool()};
}

bool isMerged(const Record &player)
{
    return player.values.contains(mergedPart);
}

QString survivorIn(const Records &players, QString id)
{
    // Two books may have merged in a ring, and the walk must end before that has been put right.
    for (size_t steps = 0; steps < players.size(); ++steps) {
        const auto player = players.find(id);
        if (player == players.end() || !isMerged(player->second))
            break;
        id = player->second[mergedPart][0].toString();
    }
    return id;
}

QString nameIn(const Records &players, const QString &id)
{
    const auto player = players.find(survivorIn(players, id));
    return player == players.end() ? QString() : player->second[namePart].toString();
}

Game withNames(const BookGame &game, const Records &players)
{
    Game named = game.game;
    for (SeatId seat = 0; seat < countOf(named.seats); ++seat) {
        named.seats[seat].player = cardOf(players.at(survivorIn(players, game.cast[seat]))).player;
        named.seats[seat].player.id = seat + 1;
    }
    return named;
}

Alike alikeAmong(const Records &players)
{
    return [&players](const QJsonValue &one, const QJsonValue &other) {
        return withSurvivors(one, players) == withSurvivors(other, players);
    };
}

Values valuesOf(const PaymentCard &payment)
{
    Values values{{paidPart, QJsonArray{isoText(payment.date), payment.from, payment.to, payment.money}}};
    if (payment.takenBack)
        values[takenBackPart] = true;
    if (payment.letOff)
        values[letOffPart] = true;
    return values;
}

PaymentCard paymentOf(const Record &record)
{
    const QJsonValue paid = record[paidPart];
    return {isoDate(paid[0]),
            paid[1].toString(),
            paid[2].toString(),
            paid[3].toInteger(),
            record[takenBackPart].toBool(),
            record[letOffPart].toBool()};
}

bool stands(const PaymentCard &payment, const Records &players)
{
    return !payment.takenBack && survivorIn(players, payment.from) != survivorIn(players, payment.to);
}

Values valuesOf(const LeagueRules &league)
{
    Values values{{leaguePart, QJsonArray{league.name, league.kind, isoText(league.from), isoText(league.to),
                                          league.search, jsonOrNull(league.best)}}};
    const auto termValue = [](const SearchTerm &term) {
        return QJsonArray{term.year, term.month, jsonArray(term.players, &Player::name), jsonArray(term.rules),
                          term.text};
    };
    // An export from before version 3 has no terms, so they are a part of their own.
    if (!league.terms.empty())
        values["terms"] = jsonArray(league.terms, termValue);
    return values;
}

LeagueRules leagueOf(const Record &record)
{
    const QJsonValue value = record[leaguePart];
    LeagueRules league{value[0].toString(), value[1].toString(), isoDate(value[2]),
                       isoDate(value[3]),   value[4].toString(), optionalInt(value[5])};
    const auto playerOf = [](const QJsonValue &id) { return Player{.name = id.toString()}; };
    for (const QJsonValue term : record["terms"].toArray())
        league.terms.push_back({term[0].toInt(), term[1].toInt(),
                                mapped<std::vector<Player>>(term[2].toArray(), playerOf),
                                term[3].toVariant().toStringList(), term[4].toString()});
    return league;
}

QSet<QString> playersNamedIn(const Book &book)
{
    QSet<QString> named;
    for (const auto &[uuid, record] : book.payments)
        named << paymentOf(record).from << paymentOf(record).to;
    for (const auto &[key, record] : book.leagues) {
        for (const SearchTerm &term : leagueOf(record).terms) {
            for (const Player &player : term.players)
                named << player.name;
        }
    }
    return named;
}

} // namespace remi
