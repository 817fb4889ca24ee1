#include "app/exchange/archive.h"

#include "model/base/jsonfield.h"
#include "model/rules/rulesjson.h"

namespace remi {
namespace {

const QByteArray archiveOpening = "{\"remi_export\":";

QJsonObject withoutBlanks(QJsonObject json)
{
    for (auto field = json.begin(); field != json.end();)
        field = field->isNull() || *field == "" || *field == false ? json.erase(field) : std::next(field);
    return json;
}

QJsonObject entryJson(const Entry &entry)
{
    return withoutBlanks({{"seat", entry.seat},
                          {"melded", jsonOrNull(entry.melded)},
                          {"hand", jsonOrNull(entry.hand)},
                          {"points", jsonOrNull(entry.points)},
                          {"adjust", entry.adjust == 0 ? QJsonValue() : entry.adjust},
                          {"melded_cards", entry.meldedCards},
                          {"hand_cards", entry.handCards},
                          {"corrected", entry.was.has_value()},
                          {"was", entry.was ? jsonOrNull(entry.was->score) : QJsonValue()}});
}

/// A setting that the first version of the export lacked is left out while it has its default, so that older programs
/// read the file without a warning. The note stands beside the settings and not among them.
QJsonObject archivedSettings(const Settings &settings)
{
    const QJsonObject all = settingsToJson(settings);
    QJsonObject json = changedSettings({}, settings);
    for (const char *key : {"format", "goal", "ladder", "level_rounds", "prizes", "first_dealer"})
        json[key] = all[key];
    json.remove("note");
    return json;
}

QJsonObject roundJson(const Round &round)
{
    const auto tableJson = [](const Table &table) {
        return QJsonObject{{"number", table.number},
                           {"dealer", table.dealer},
                           {"reported", table.reported},
                           {"entries", jsonArray(table.entries, entryJson)}};
    };
    return withoutBlanks({{"pcr", jsonOrNull(round.pcr)}, {"tables", jsonArray(round.tables, tableJson)}});
}

} // namespace

const QStringList &eventKindNames()
{
    static const QStringList names{"join", "leave"};
    return names;
}

QByteArray archivedGame(const Game &game)
{
    const auto seatJson = [](const Seat &seat) {
        return withoutBlanks(
            {{"name", seat.player.name}, {"position", seat.position}, {"joined_late", seat.joinedLate}});
    };
    const auto eventJson = [](const RosterEvent &event) {
        return withoutBlanks({{"kind", eventKindNames()[static_cast<int>(event.kind)]},
                              {"seat", event.seat},
                              {"round", event.round},
                              {"after_play", event.afterPlay},
                              {"score", jsonOrNull(event.score)}});
    };
    const QJsonObject json{
        {"uuid", game.uuid},
        {"date", game.date.toString(Qt::ISODate)},
        {"note", game.settings.note},
        {"ended_early", game.endedEarly},
        {"tournament", game.tournament ? QJsonObject{{"title", game.tournament->title}, {"seed", game.tournament->seed}}
                                       : QJsonValue()},
        {"rules", rulesToJson(game.rules)},
        {"settings", archivedSettings(game.settings)},
        {"seats", jsonArray(game.seats, seatJson)},
        {"rounds", jsonArray(game.rounds, roundJson)},
        {"events", jsonArray(game.events, eventJson)}};
    return QJsonDocument(withoutBlanks(json)).toJson(QJsonDocument::Compact);
}

QByteArray archiveText(const QByteArrayList &games, const std::vector<RuleSet> &houseRules)
{
    return archiveOpening + QByteArray::number(archiveVersion) +
           ",\n\"house_rules\":" + QJsonDocument(jsonArray(houseRules, rulesToJson)).toJson(QJsonDocument::Compact) +
           ",\n\"games\":[\n" + games.join(",\n") + "\n]}\n";
}

bool startsLikeAnArchive(const QByteArray &bytes)
{
    return bytes.startsWith(archiveOpening);
}

} // namespace remi
