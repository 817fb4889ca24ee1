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
                          {"never_laid_down", entry.neverLaidDown},
                          {"filled", jsonOrNull(entry.filled)},
                          {"corrected", entry.was.has_value()},
                          {"was", entry.was ? jsonOrNull(entry.was->score) : QJsonValue()}});
}

/// Six settings are always written, and the others only where they differ from their defaults. The note stands beside
/// the settings and not among them.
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
        QJsonObject json{{"number", table.number},
                         {"dealer", table.dealer},
                         {"reported", table.reported},
                         {"entries", jsonArray(table.entries, entryJson)}};
        if (table.doubled)
            json["doubled"] = *table.doubled;
        return json;
    };
    return withoutBlanks({{"pcr", jsonOrNull(round.pcr)}, {"tables", jsonArray(round.tables, tableJson)}});
}

QJsonObject paymentJson(const PaidDebt &payment)
{
    return {{"uuid", payment.uuid},
            {"date", payment.date.toString(Qt::ISODate)},
            {"from", payment.debt.from.name},
            {"to", payment.debt.to.name},
            {"money", payment.debt.money}};
}

QJsonObject cardJson(const PlayerCard &card)
{
    return withoutBlanks({{"id", card.uuid},
                          {"name", card.player.name},
                          {"short_name", card.player.shortName},
                          {"colour", card.player.colour}});
}

QJsonObject termJson(const SearchTerm &term)
{
    const auto listOrNull = [](const QJsonArray &list) { return list.isEmpty() ? QJsonValue() : list; };
    return withoutBlanks({{"year", term.year > 0 ? term.year : QJsonValue()},
                          {"month", term.month > 0 ? term.month : QJsonValue()},
                          {"players", listOrNull(jsonArray(term.players, &Player::name))},
                          {"rules", listOrNull(jsonArray(term.rules))},
                          {"text", term.text}});
}

QJsonObject archivedLeague(const LeagueRules &league)
{
    QJsonObject json = withoutBlanks(leagueRulesJson(league));
    if (!league.terms.empty())
        json["terms"] = jsonArray(league.terms, termJson);
    return json;
}

QByteArray listLine(const QByteArray &key, const QJsonArray &list)
{
    return ",\n\"" + key + "\":" + QJsonDocument(list).toJson(QJsonDocument::Compact);
}

} // namespace

const QStringList &eventKindNames()
{
    static const QStringList names{"join", "leave"};
    return names;
}

QJsonObject leagueRulesJson(const LeagueRules &league)
{
    return {{"name", league.name},
            {"rules", textOrNull(league.kind)},
            {"from", textOrNull(league.from.toString(Qt::ISODate))},
            {"to", textOrNull(league.to.toString(Qt::ISODate))},
            {"search", textOrNull(league.search)},
            {"best", jsonOrNull(league.best)}};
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
                              {"score", jsonOrNull(event.score)},
                              {"returns", event.returns}});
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

QByteArray archiveText(const QByteArrayList &games, const ArchiveExtras &extras)
{
    QByteArray head = archiveOpening + QByteArray::number(archiveVersion);
    head += listLine("house_rules", jsonArray(extras.houseRules, rulesToJson));
    head += listLine("players", jsonArray(extras.players, cardJson));
    if (!extras.leagues.empty())
        head += listLine("leagues", jsonArray(extras.leagues, archivedLeague));
    if (!extras.payments.empty())
        head += listLine("payments", jsonArray(extras.payments, paymentJson));
    return head + ",\n\"games\":[\n" + games.join(",\n") + "\n]}\n";
}

bool startsLikeAnArchive(const QByteArray &bytes)
{
    return bytes.startsWith(archiveOpening);
}

} // namespace remi
