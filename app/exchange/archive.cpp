#include "app/exchange/archive.h"

#include "model/houserules.h"
#include "model/jsonfield.h"
#include "model/names.h"
#include "model/play.h"
#include "model/rulesjson.h"
#include "model/seating.h"
#include "model/setup.h"

#include <QJsonDocument>
#include <QUuid>

namespace remi {
namespace {

constexpr int archiveVersion = 1;
constexpr int manyItems = 1'000'000;
const QStringList eventNames{"join", "leave"};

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

template <typename T>
T valueOf(const JsonField &field, Result<T> result)
{
    if (!result)
        field.refuse(result.error().message);
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
}

QString optionalText(const JsonField &field)
{
    return field.isMissing() ? QString() : field.text();
}

std::vector<int> numbersOf(const JsonField &field)
{
    std::vector<int> numbers;
    for (const JsonField &item : field.items(maxEntrants))
        numbers.push_back(item.number(0, maxStack));
    return numbers;
}

class ArchivedGame
{
public:
    explicit ArchivedGame(const JsonField &json) : m_json(json) {}

    Game read()
    {
        readHeader();
        readSeats();
        readSettings();
        for (const JsonField &round : m_json["rounds"].items(maxStoredRounds))
            readRound(round);
        if (m_game.tournament && m_game.rounds.empty())
            m_json["rounds"].refuse(Tr::tr("a tournament needs its first seating."));
        for (const JsonField &event : m_json["events"].items(maxStoredRounds))
            readEvent(event);
        return withSeating(std::move(m_game)).game;
    }

private:
    SeatId seatIn(const JsonField &field) const { return field.number(0, countOf(m_game.seats) - 1); }

    void readHeader()
    {
        m_game.uuid = m_json["uuid"].text();
        if (QUuid::fromString(m_game.uuid).isNull())
            m_json["uuid"].refuse(Tr::tr("is not a UUID."));
        m_game.date = QDate::fromString(m_json["date"].text(), "yyyy-MM-dd");
        if (!m_game.date.isValid())
            m_json["date"].refuse(Tr::tr("is not a date as YYYY-MM-DD."));
        m_game.rules = valueOf(m_json["rules"], rulesFromJson(m_json["rules"].object()));
        valueOf(m_json["rules"], checkPlayable(m_game.rules));
        m_game.note = valueOf(m_json["note"], withNote({}, optionalText(m_json["note"]))).note;
        m_game.endedEarly = m_json["ended_early"].flag();
        if (const JsonField event = m_json["tournament"]; !event.isMissing())
            m_game.tournament = {
                valueOf(event["title"], cleanName(event["title"].text())),
                event["seed"].number(std::numeric_limits<int>::min(), std::numeric_limits<int>::max())};
    }

    void readSeats()
    {
        QSet<QString> keys;
        for (const JsonField &seat : m_json["seats"].items(maxEntrants)) {
            const QString name = valueOf(seat["name"], cleanName(seat["name"].text()));
            if (keys.contains(nameKey(name)))
                seat["name"].refuse(Tr::tr("%1 is named twice.").arg(name));
            keys << nameKey(name);
            // Read first: GCC 12 destroys a nested aggregate twice if a later initialiser throws.
            const int position = seat["position"].number(0, manyItems);
            const bool joinedLate = seat["joined_late"].flag();
            m_game.seats.push_back({{.name = name}, position, joinedLate});
        }
        if (std::ranges::count(m_game.seats, false, &Seat::joinedLate) < 2)
            m_json["seats"].refuse(Tr::tr("At least two must play a round."));
    }

    void readSettings()
    {
        const JsonField json = m_json["settings"];
        const QStringList formats{formatName(Format::Endless), formatName(Format::Target), formatName(Format::Rounds),
                                  formatName(Format::KnockOut)};
        m_game.settings = {
            json["format"].choice<Format>(formats),    json["goal"].number(0, maxStack), numbersOf(json["ladder"]),
            json["level_rounds"].number(1, maxRounds), numbersOf(json["prizes"]),        seatIn(json["first_dealer"])};
        valueOf(json, checkSettings(m_game.settings));
        if (m_game.tournament && !m_game.settings.hasStacks())
            json["format"].refuse(Tr::tr("a tournament is a knock-out."));
    }

    Entry readEntry(const JsonField &json) const
    {
        Entry entry{seatIn(json["seat"]), json["melded"].optionalNumber(0, maxEntry),
                    json["hand"].optionalNumber(0, maxEntry), json["points"].optionalNumber(-maxEntry, maxEntry),
                    json["adjust"].optionalNumber(-maxEntry, maxEntry).value_or(0)};
        if (json["corrected"].flag())
            entry.was = FormerEntry{json["was"].optionalNumber(-2 * maxEntry, 2 * maxEntry)};
        entry.meldedCards = optionalText(json["melded_cards"]).left(1000);
        entry.handCards = optionalText(json["hand_cards"]).left(1000);
        valueOf(json, checkEntry(m_game.rules, entry));
        return entry;
    }

    void readRound(const JsonField &json)
    {
        Round round{json["pcr"].optionalNumber(1, maxPcr)};
        std::vector<bool> seated(m_game.seats.size(), false);
        for (const JsonField &item : json["tables"].items(m_game.tournament ? maxEntrants : 1)) {
            const int after = round.tables.empty() ? 0 : round.tables.back().number;
            Table table{item["number"].number(after + 1, m_game.tournament ? maxEntrants : 1), seatIn(item["dealer"]),
                        item["reported"].flag()};
            for (const JsonField &entry : item["entries"].items(maxEntrants)) {
                table.entries.push_back(readEntry(entry));
                if (seated[table.entries.back().seat])
                    entry["seat"].refuse(Tr::tr("sits twice in this round."));
                seated[table.entries.back().seat] = true;
            }
            if (table.entries.empty() || (!table.reported && !m_game.tournament))
                item.refuse(Tr::tr("has no entries."));
            round.tables.push_back(table);
        }
        if (round.tables.empty() || round.pcr.has_value() != m_game.settings.hasChips())
            json.refuse(Tr::tr("needs a table, and a PCR just if the game has chips."));
        m_game.rounds.push_back(round);
    }

    void readEvent(const JsonField &json)
    {
        m_game.events.push_back({json["kind"].choice<RosterEvent::Kind>(eventNames), seatIn(json["seat"]),
                                 json["round"].number(1, countOf(m_game.rounds) + (m_game.tournament ? 0 : 1)),
                                 json["after_play"].flag() && m_game.tournament,
                                 json["score"].optionalNumber(-maxEntry, maxEntry)});
    }

    const JsonField &m_json;
    Game m_game;
};

} // namespace

QByteArray archivedGame(const Game &game)
{
    const Settings &settings = game.settings;
    const auto seatJson = [](const Seat &seat) {
        return withoutBlanks(
            {{"name", seat.player.name}, {"position", seat.position}, {"joined_late", seat.joinedLate}});
    };
    const auto eventJson = [](const RosterEvent &event) {
        return withoutBlanks({{"kind", eventNames[static_cast<int>(event.kind)]},
                              {"seat", event.seat},
                              {"round", event.round},
                              {"after_play", event.afterPlay},
                              {"score", jsonOrNull(event.score)}});
    };
    const QJsonObject json{
        {"uuid", game.uuid},
        {"date", game.date.toString(Qt::ISODate)},
        {"note", game.note},
        {"ended_early", game.endedEarly},
        {"tournament", game.tournament ? QJsonObject{{"title", game.tournament->title}, {"seed", game.tournament->seed}}
                                       : QJsonValue()},
        {"rules", rulesToJson(game.rules)},
        {"settings", QJsonObject{{"format", formatName(settings.format)},
                                 {"goal", settings.goal},
                                 {"ladder", jsonArray(settings.ladder)},
                                 {"level_rounds", settings.levelRounds},
                                 {"prizes", jsonArray(settings.prizes)},
                                 {"first_dealer", settings.firstDealer}}},
        {"seats", jsonArray(game.seats, seatJson)},
        {"rounds", jsonArray(game.rounds, roundJson)},
        {"events", jsonArray(game.events, eventJson)}};
    return QJsonDocument(withoutBlanks(json)).toJson(QJsonDocument::Compact);
}

QByteArray archiveText(const QByteArrayList &games, const std::vector<RuleSet> &houseRules)
{
    return "{\"remi_export\":" + QByteArray::number(archiveVersion) +
           ",\n\"house_rules\":" + QJsonDocument(jsonArray(houseRules, rulesToJson)).toJson(QJsonDocument::Compact) +
           ",\n\"games\":[\n" + games.join(",\n") + "\n]}\n";
}

Result<Archive> readArchive(const QByteArray &json)
{
    const auto object = parseObject(json, ErrorCode::BadFile);
    REMI_TRY(object);
    try {
        const JsonField root(*object);
        if (root["remi_export"].isMissing())
            root.refuse(Tr::tr("This JSON is not an export from Remi."));
        if (root["remi_export"].number(1, manyItems) > archiveVersion)
            root.refuse(Tr::tr("This export comes from a newer Remi."));
        Archive archive;
        for (const JsonField &rules : root["house_rules"].items(manyItems))
            archive.houseRules.push_back(valueOf(rules, houseRulesFrom(rules.object())));
        for (const JsonField &game : root["games"].items(manyItems))
            archive.games.push_back(ArchivedGame(game).read());
        return archive;
    } catch (const JsonField::Fault &fault) {
        return fail(ErrorCode::BadFile, fault.message);
    }
}

} // namespace remi
