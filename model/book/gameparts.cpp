#include "model/book/gameparts.h"

#include "model/base/jsonfield.h"
#include "model/game/check.h"
#include "model/game/entryjson.h"
#include "model/rules/rulesjson.h"

#include <QUrl>

namespace remi {
namespace {

/// The settings in each of these make sense only together.
const std::map<QString, QStringList> joinedSettings{{"end", {"format", "goal"}},
                                                    {"rate", {"ladder", "level_rounds", "ladder_from"}}};

void addSettings(Values &values, const Settings &settings)
{
    const QJsonObject all = settingsToJson(settings);
    QJsonObject json = changedSettings({}, settings);
    for (const auto &[part, keys] : joinedSettings) {
        for (const QString &key : keys) {
            if (!json.take(key).isUndefined())
                values[part] = jsonArray(keys, [&](const QString &one) { return all[one]; });
        }
    }
    QJsonObject club = json.take("club").toObject();
    club.remove("ticked");
    for (const QString &key : club.keys())
        values["club." + key] = club[key];
    for (const auto &[line, sum] : settings.club.ticked)
        values["tick." + QUrl::toPercentEncoding(line)] = sum;
    for (SeatId seat = 0; seat < countOf(settings.paperTotals); ++seat)
        values["total." + QString::number(seat)] = settings.paperTotals[seat];
    for (const QString &key : json.keys()) {
        if (key != "paper_totals" && key != "in_money")
            values[key] = json[key];
    }
}

Result<Settings> settingsOfParts(const Record &record)
{
    QJsonObject json = settingsToJson({});
    QJsonObject club;
    QJsonObject ticked;
    for (const auto &[key, value] : record.values) {
        const QString name = key.section('.', 1);
        if (key.startsWith("club."))
            club[name] = value;
        else if (key.startsWith("tick."))
            ticked[QUrl::fromPercentEncoding(name.toUtf8())] = value;
        else if (json.contains(key))
            json[key] = value;
    }
    for (const auto &[part, keys] : joinedSettings) {
        for (int index = 0; index < countOf(keys) && record.values.contains(part); ++index)
            json[keys[index]] = record[part][index];
    }
    QJsonArray totals;
    while (record.values.contains("total." + QString::number(totals.size())))
        totals << record["total." + QString::number(totals.size())];
    club["ticked"] = ticked;
    json["club"] = club;
    json["paper_totals"] = totals;
    return settingsFromJson(JsonField(json));
}

QString entryKey(int round, SeatId seat)
{
    return QString::number(round) + '.' + QString::number(seat);
}

void addTable(Values &values, int round, const Table &table)
{
    values[QString::number(round) + '/' + QString::number(table.number)] =
        QJsonArray{jsonArray(seatsOf(table)), table.dealer, table.reported, jsonOrNull(table.doubled)};
    for (const Entry &entry : table.entries) {
        // To sit out is something that was said, and so can differ from what another device was told.
        if (table.reported || entry != Entry{entry.seat})
            values[entryKey(round, entry.seat)] = entryToJson(entry);
    }
}

std::vector<Round> roundsOfParts(const Record &record)
{
    std::vector<Round> rounds;
    for (const auto &[key, value] : record.values) {
        const PartPlace place = placeOfPart(key);
        if (!place.table)
            continue;
        rounds.resize(std::max(countOf(rounds), place.round));
        Round &round = rounds[place.round - 1];
        round.pcr = optionalInt(record[QString::number(place.round)]);
        Table table{*place.table, value[1].toInt(), value[2].toBool(), {}, optionalBool(value[3])};
        for (const auto &seat : value[0].toArray()) {
            table.entries.push_back(table.reported ? entryFromJson(record[entryKey(place.round, seat.toInt())])
                                                   : Entry());
            table.entries.back().seat = seat.toInt();
        }
        round.tables.insert(std::ranges::upper_bound(round.tables, table.number, {}, &Table::number), table);
    }
    return rounds;
}

} // namespace

Values valuesBeside(const Game &game, const QStringList &cast, const Game &other)
{
    Values values{{"date", game.date.toString(Qt::ISODate)}};
    if (game.rules != other.rules)
        values["rules"] = rulesToJson(game.rules);
    if (game.tournament)
        values.insert({{"title", game.tournament->title}, {"seed", game.tournament->seed}});
    for (const auto &[key, isSet] :
         {std::pair<QString, bool>("ended", game.endedEarly), {binPart, game.inBin}, {"sheet", game.fromSheet}}) {
        if (isSet)
            values[key] = true;
    }
    if (game.settings != other.settings)
        addSettings(values, game.settings);
    QJsonArray seats;
    for (SeatId seat = 0; seat < countOf(cast); ++seat)
        seats << QJsonArray{cast[seat], game.seats[seat].position, game.seats[seat].joinedLate};
    values[seatsPart] = seats;
    if (!game.events.empty() && game.events != other.events)
        values[eventsPart] = jsonArray(game.events, eventToJson);
    for (int number = 1; number <= countOf(game.rounds); ++number) {
        const Round &round = game.rounds[number - 1];
        if (number <= countOf(other.rounds) && round == other.rounds[number - 1])
            continue;
        if (round.pcr)
            values[QString::number(number)] = *round.pcr;
        for (const Table &table : round.tables) {
            if (const Table *beside = tableIn(other, number, table.number); !beside || *beside != table)
                addTable(values, number, table);
        }
    }
    return values;
}

Values valuesOf(const Game &game, const QStringList &cast)
{
    return valuesBeside(game, cast, {});
}

History historyThatBeginsAt(const Values &values)
{
    QJsonArray parts;
    for (const auto &[key, value] : values)
        parts << key << value;
    return {.seen = {hashOfPart({}, parts)}};
}

Record recordOf(const BookGame &game)
{
    Values values = valuesOf(game.game, game.cast);
    History history = game.history.seen.empty() ? historyThatBeginsAt(values) : game.history;
    return {std::move(values), std::move(history)};
}

std::optional<BookGame> gameOf(const QString &uuid, const Record &record)
{
    const auto rules = rulesFromJson(record["rules"].toObject());
    const auto settings = settingsOfParts(record);
    if (!rules || !settings)
        return std::nullopt;
    BookGame made{.history = record.history};
    Game &game = made.game;
    game.uuid = uuid;
    game.date = QDate::fromString(record["date"].toString(), Qt::ISODate);
    game.rules = *rules;
    game.settings = *settings;
    if (record.values.contains("seed"))
        game.tournament = {record["title"].toString(), record["seed"].toInt()};
    for (const QJsonValue seat : record[seatsPart].toArray()) {
        made.cast << seat[0].toString();
        game.seats.push_back({{.name = made.cast.last()}, seat[1].toInt(), seat[2].toBool()});
    }
    game.rounds = roundsOfParts(record);
    game.events = mapped<std::vector<RosterEvent>>(record[eventsPart].toArray(), eventFromJson);
    game.endedEarly = record["ended"].toBool();
    game.inBin = record[binPart].toBool();
    game.fromSheet = record["sheet"].toBool();
    // A part that has found no place, such as the entry of someone who has no seat, shows as a difference.
    if (!checkGame(game) || valuesOf(game, made.cast) != record.values)
        return std::nullopt;
    return made;
}

PartPlace placeOfPart(const QString &key)
{
    const qsizetype mark = std::max(key.indexOf('/'), key.indexOf('.'));
    PartPlace place{std::max(0, key.left(mark).toInt())};
    if (place.round > 0 && mark > 0)
        (key[mark] == '/' ? place.table : place.seat) = key.mid(mark + 1).toInt();
    return place;
}

const Table *tableIn(const Game &game, int round, int number)
{
    return round <= countOf(game.rounds) ? findBy(game.rounds[round - 1].tables, number, &Table::number) : nullptr;
}

const Table *tableOfSeat(const Game &game, int round, SeatId seat)
{
    const auto holds = [&](const Table &table) { return findBy(table.entries, seat, &Entry::seat) != nullptr; };
    return round <= countOf(game.rounds) ? findBy(game.rounds[round - 1].tables, true, holds) : nullptr;
}

} // namespace remi
