#include "database/gamepatch.h"

#include "database/database.h"
#include "model/base/jsonfield.h"
#include "model/game/entryjson.h"
#include "model/rules/rulesjson.h"

namespace remi {
namespace {

template <typename T>
T sound(Result<T> read)
{
    if (!read)
        throw StorageFault{{ErrorCode::DatabaseDamaged, read.error().message}};
    return std::move(*read);
}

/// A list's patch holds its new length, and its new or changed items by index, as in {"size": 3, "2": ...}.
template <typename Item, typename Encode>
QJsonObject listPatch(const std::vector<Item> &from, const std::vector<Item> &to, Encode encode)
{
    QJsonObject patch{{"size", countOf(to)}};
    for (int index = 0; index < countOf(to); ++index) {
        if (index >= countOf(from))
            patch[QString::number(index)] = encode(Item{}, to[index]);
        else if (from[index] != to[index])
            patch[QString::number(index)] = encode(from[index], to[index]);
    }
    return patch;
}

template <typename Item, typename Apply>
void applyListPatch(std::vector<Item> &list, const QJsonValue &patch, Apply apply)
{
    if (!patch.isObject())
        return;
    list.resize(std::max(0, patch["size"].toInt()));
    for (int index = 0; index < countOf(list); ++index) {
        if (const QJsonValue item = patch[QString::number(index)]; item.isObject())
            apply(list[index], item);
    }
}

QJsonObject tablePatch(const Table & /*from*/, const Table &table)
{
    return {{"number", table.number},
            {"dealer", table.dealer},
            {"reported", table.reported},
            {"doubled", jsonOrNull(table.doubled)},
            {"entries", jsonArray(table.entries, entryToJson)}};
}

void applyTable(Table &table, const QJsonValue &json)
{
    table = {
        json["number"].toInt(), json["dealer"].toInt(), json["reported"].toBool(), {}, optionalBool(json["doubled"])};
    for (const auto &entry : json["entries"].toArray())
        table.entries.push_back(entryFromJson(entry));
}

QJsonObject roundPatch(const Round &from, const Round &to)
{
    return {{"pcr", jsonOrNull(to.pcr)}, {"tables", listPatch(from.tables, to.tables, tablePatch)}};
}

void applyRound(Round &round, const QJsonValue &json)
{
    round.pcr = optionalInt(json["pcr"]);
    applyListPatch(round.tables, json["tables"], applyTable);
}

/// A player's details belong to all their games, so the patch holds only those that this change was about.
QJsonObject detailsPatch(const Player &from, const Player &to)
{
    QJsonObject json{{"of", to.id}};
    if (from.name != to.name)
        json["name"] = to.name;
    if (from.shortName != to.shortName)
        json["short_name"] = to.shortName;
    if (from.colour != to.colour)
        json["colour"] = to.colour;
    return json;
}

/// After a merge the seat is another player's, whose details stay as they are.
void applyDetails(Player &player, const QJsonValue &json)
{
    if (json["of"].toInteger() == player.id)
        player = {player.id, json["name"].toString(player.name), json["colour"].toInt(player.colour),
                  json["short_name"].toString(player.shortName)};
}

QJsonObject seatPatch(const Seat &from, const Seat &to)
{
    QJsonObject json{{"position", to.position}, {"joined_late", to.joinedLate}};
    if (from.player.id != to.player.id)
        json["player"] = to.player.id;
    else if (from.player != to.player)
        json["details"] = detailsPatch(from.player, to.player);
    return json;
}

void applySeat(Seat &seat, const QJsonValue &json)
{
    seat.position = json["position"].toInt();
    seat.joinedLate = json["joined_late"].toBool();
    seat.player.id = json["player"].toInteger(seat.player.id);
    applyDetails(seat.player, json["details"]);
}

QJsonObject eventPatch(const RosterEvent & /*from*/, const RosterEvent &event)
{
    return eventToJson(event);
}

void applyEvent(RosterEvent &event, const QJsonValue &json)
{
    event = eventFromJson(json);
}

} // namespace

QJsonObject patchBetween(const Game &from, const Game &to)
{
    QJsonObject patch = changedSettings(from.settings, to.settings);
    if (from.endedEarly != to.endedEarly)
        patch["ended_early"] = to.endedEarly;
    if (from.inBin != to.inBin)
        patch["in_bin"] = to.inBin;
    if (from.date != to.date)
        patch["date"] = to.date.toString(Qt::ISODate);
    if (from.tournament != to.tournament)
        patch["title"] = to.title();
    if (from.rules != to.rules)
        patch["rules"] = rulesToJson(to.rules);
    if (from.seats != to.seats)
        patch["seats"] = listPatch(from.seats, to.seats, seatPatch);
    if (from.rounds != to.rounds)
        patch["rounds"] = listPatch(from.rounds, to.rounds, roundPatch);
    if (from.events != to.events)
        patch["events"] = listPatch(from.events, to.events, eventPatch);
    return patch;
}

Settings patchedSettings(const Settings &settings, const QJsonObject &patch)
{
    QJsonObject json = settingsToJson(settings);
    for (const QString &key : json.keys()) {
        if (patch.contains(key))
            json[key] = patch[key];
    }
    return sound(settingsFromJson(JsonField(json)));
}

Game patched(Game game, const QJsonObject &patch)
{
    game.endedEarly = patch["ended_early"].toBool(game.endedEarly);
    game.inBin = patch["in_bin"].toBool(game.inBin);
    game.settings = patchedSettings(game.settings, patch);
    if (patch.contains("date"))
        game.date = QDate::fromString(patch["date"].toString(), Qt::ISODate);
    if (game.tournament)
        game.tournament->title = patch["title"].toString(game.title());
    if (patch.contains("rules"))
        game.rules = sound(rulesFromJson(patch["rules"].toObject()));
    applyListPatch(game.seats, patch["seats"], applySeat);
    applyListPatch(game.rounds, patch["rounds"], applyRound);
    applyListPatch(game.events, patch["events"], applyEvent);
    return game;
}

} // namespace remi
