#include "app/exchange/archive.h"

#include "app/exchange/jsonpieces.h"
#include "app/service/leagues.h"
#include "model/base/jsonfield.h"
#include "model/game/setup.h"
#include "model/players/names.h"
#include "model/rules/houserules.h"
#include "model/rules/rulesjson.h"
#include "model/tournament/seating.h"

#include <QSet>
#include <QUuid>

#include "model/tournament/sittings.h"
#include <map>

namespace remi {
namespace {

constexpr int manyItems = 1'000'000;
constexpr int mostLeagues = 1000;
// This many of the largest payments still add up within 64 bits.
constexpr int mostPayments = 50'000;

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

QString uuidIn(const JsonField &field)
{
    if (QUuid::fromString(field.text()).isNull())
        field.refuse(Tr::tr("is not a UUID."));
    return field.text();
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

/// Whether one wrong, missing, added or swapped letter is all that parts two different words.
bool isOneSlipApart(QStringView one, QStringView other)
{
    const qsizetype same = std::ranges::mismatch(one, other).in1 - one.begin();
    one = one.sliced(same);
    other = other.sliced(same);
    const bool swapped = one.size() >= 2 && other.size() >= 2 && one[0] == other[1] && one[1] == other[0];
    return one.mid(1) == other || one == other.mid(1) || one.mid(1) == other.mid(1) ||
           (swapped && one.mid(2) == other.mid(2));
}

/// Finds a known field that differs from `key` by one typing slip at most, ignoring case and word separators.
QString nearMissOf(const QString &key, const QStringList &known)
{
    const auto letters = [](const QString &text) { return text.toLower().remove('_').remove('-').remove(' '); };
    const QString typed = letters(key);
    const auto meant =
        std::ranges::find_if(known, [&](const QString &field) { return isOneSlipApart(typed, letters(field)); });
    return meant == known.end() ? QString() : *meant;
}

/// Refuses a field that looks like a misspelling of a known one, and warns of any other that is unknown.
class FieldCheck
{
public:
    explicit FieldCheck(Warnings &warnings) : m_warnings(warnings) {}

    void operator()(const JsonField &object, const QStringList &known)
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

private:
    Warnings &m_warnings;
    QSet<std::pair<QString, QString>> m_reported;
};

class ArchivedGame
{
public:
    ArchivedGame(const JsonField &json, FieldCheck &checkFields, Progress &progress)
        : m_json(json), m_checkFields(checkFields), m_progress(progress)
    {
    }

    Game read()
    {
        m_checkFields(m_json, {"uuid", "date", "note", "ended_early", "tournament", "rules", "settings", "seats",
                               "rounds", "events"});
        readHeader();
        readSeats();
        readSettings();
        for (const JsonField &round : m_json["rounds"].items(maxStoredRounds))
            readRound(round);
        if (m_game.tournament && m_game.rounds.empty())
            m_json["rounds"].refuse(Tr::tr("a tournament needs its first seating."));
        if (!hasWholeSittings(m_game))
            m_json["rounds"].refuse(Tr::tr("needs whole sittings, each with the same seats in all its rounds."));
        readEvents();
        checkPaperTotals();
        return m_game.tournament ? withSeating(std::move(m_game)).game : std::move(m_game);
    }

private:
    SeatId seatIn(const JsonField &field) const { return field.number(0, countOf(m_game.seats) - 1); }

    void readHeader()
    {
        m_game.uuid = uuidIn(m_json["uuid"]);
        m_game.date = dateIn(m_json["date"]);
        m_game.rules = valueOf(m_json["rules"], rulesFromJson(m_json["rules"].object()));
        valueOf(m_json["rules"], checkPlayable(m_game.rules));
        m_game.endedEarly = m_json["ended_early"].flag();
        m_checkFields(m_json["tournament"], {"title", "seed"});
        if (const JsonField event = m_json["tournament"]; !event.isMissing())
            m_game.tournament = {nameIn(event["title"]), event["seed"].number(std::numeric_limits<int>::min(),
                                                                              std::numeric_limits<int>::max())};
    }

    void readSeats()
    {
        QSet<QString> keys;
        for (const JsonField &seat : m_json["seats"].items(maxEntrants)) {
            m_checkFields(seat, {"name", "position", "joined_late"});
            const QString name = nameIn(seat["name"]);
            if (keys.contains(nameKey(name)))
                seat["name"].refuse(Tr::tr("%1 is named twice.").arg(name));
            keys << nameKey(name);
            // These are read first, since GCC 12 destroys a nested aggregate twice if a later initialiser throws.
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
        QStringList fields = settingsToJson({}).keys();
        fields.removeOne("note");
        m_checkFields(json, fields);
        const auto settings = settingsFromJson(json);
        if (!settings)
            throw JsonField::Fault{settings.error().message, settings.error().field};
        valueOf(json, checkSettings(*settings));
        m_game.settings = *settings;
        m_game.settings.firstDealer = seatIn(json["first_dealer"]);
        if (settings->nextDealer)
            seatIn(json["next_dealer"]);
        m_game.settings.note = optionalText(m_json["note"]).trimmed();
        valueOf(m_json["note"], checkSettings(m_game.settings));
        if (m_game.tournament && !m_game.settings.hasStacks() && !m_game.settings.hasSittings())
            json["format"].refuse(Tr::tr("a tournament is a knock-out, or has sittings."));
        if (m_game.settings.hasSittings())
            valueOf(json["club"], checkEndFits(m_game.rules, m_game.settings));
    }

    void checkPaperTotals() const
    {
        const Settings &settings = m_game.settings;
        const bool allPlayed = m_game.events.empty() && std::ranges::none_of(m_game.seats, &Seat::joinedLate);
        if (settings.isFromPaper() && (settings.paperTotals.size() != m_game.seats.size() || !m_game.rounds.empty() ||
                                       !allPlayed || settings.hasChips()))
            m_json["settings"]["paper_totals"].refuse(
                Tr::tr("needs one total for each seat, in a game with no rounds, joins or chips."));
    }

    Entry readEntry(const JsonField &json) const
    {
        static const QStringList fields{"seat",         "melded",     "hand",      "points", "adjust",
                                        "melded_cards", "hand_cards", "corrected", "was",    "never_laid_down"};
        m_checkFields(json, fields);
        Entry entry{seatIn(json["seat"]), json["melded"].optionalNumber(0, maxEntry),
                    json["hand"].optionalNumber(0, maxEntry), json["points"].optionalNumber(-maxEntry, maxEntry),
                    json["adjust"].optionalNumber(-maxEntry, maxEntry).value_or(0)};
        if (json["corrected"].flag())
            entry.was = FormerEntry{json["was"].optionalNumber(-maxScore, maxScore)};
        entry.meldedCards = optionalText(json["melded_cards"]).left(1000);
        entry.handCards = optionalText(json["hand_cards"]).left(1000);
        entry.neverLaidDown = json["never_laid_down"].flag();
        valueOf(json, checkEntry(m_game.rules, entry));
        return entry;
    }

    void readRound(const JsonField &json)
    {
        m_progress.stopIfCancelled();
        m_checkFields(json, {"pcr", "tables"});
        Round round{json["pcr"].optionalNumber(1, maxPcr)};
        std::vector<bool> seated(m_game.seats.size(), false);
        for (const JsonField &item : json["tables"].items(m_game.tournament ? maxEntrants : 1)) {
            m_checkFields(item, {"number", "dealer", "reported", "entries", "doubled"});
            const int after = round.tables.empty() ? 0 : round.tables.back().number;
            Table table{item["number"].number(after + 1, m_game.tournament ? maxEntrants : 1), seatIn(item["dealer"]),
                        item["reported"].flag()};
            if (!item["doubled"].isMissing())
                table.doubled = item["doubled"].flag();
            for (const JsonField &entry : item["entries"].items(maxEntrants)) {
                table.entries.push_back(readEntry(entry));
                if (seated[table.entries.back().seat])
                    entry["seat"].refuse(Tr::tr("sits twice in this round."));
                seated[table.entries.back().seat] = true;
            }
            if (table.entries.empty() || (!table.reported && !m_game.tournament))
                item.refuse(Tr::tr("has no entries."));
            table.entries.shrink_to_fit();
            round.tables.push_back(std::move(table));
        }
        if (round.tables.empty() || round.pcr.has_value() != m_game.settings.hasChips())
            json.refuse(Tr::tr("needs a table, and a PCR just if the game has chips."));
        m_game.rounds.push_back(std::move(round));
    }

    RosterEvent readEvent(const JsonField &json) const
    {
        m_checkFields(json, {"kind", "seat", "round", "after_play", "score", "returns"});
        return {json["kind"].choice<RosterEvent::Kind>(eventKindNames()),
                seatIn(json["seat"]),
                json["round"].number(1, countOf(m_game.rounds) + (m_game.tournament ? 0 : 1)),
                json["after_play"].flag() && m_game.tournament,
                json["score"].optionalNumber(-maxEntry, maxEntry),
                json["returns"].flag() && m_game.tournament && json["kind"].text() == "join"};
    }

    /// Nobody joins who is in the game. With stacks, that holds only within a round: a player who is knocked out
    /// leaves no event, and a rebuy stands even if a correction takes the knock-out back.
    void readEvents()
    {
        const std::vector<JsonField> fields = m_json["events"].items(maxStoredRounds);
        std::multimap<int, size_t> byRound;
        for (const JsonField &field : fields) {
            m_game.events.push_back(readEvent(field));
            byRound.emplace(m_game.events.back().round, m_game.events.size() - 1);
        }
        // For each seat, this holds the round in which the player sat down, or nothing while they are out.
        std::vector<std::optional<int>> seatedIn;
        for (const Seat &seat : m_game.seats)
            seatedIn.push_back(seat.joinedLate ? std::nullopt : std::optional(m_game.tournament ? 0 : 1));
        for (const auto &[round, index] : byRound) {
            const RosterEvent &event = m_game.events[index];
            const bool joins = event.kind == RosterEvent::Kind::Join;
            const auto before = std::exchange(seatedIn[event.seat], joins ? std::optional(round) : std::nullopt);
            if (joins && before && (!m_game.settings.hasStacks() || before == round))
                fields[index].refuse(Tr::tr("%1 is still playing, and so cannot join.").arg(m_game.nameOf(event.seat)));
            if (!joins && !before)
                fields[index].refuse(Tr::tr("%1 is out already.").arg(m_game.nameOf(event.seat)));
        }
    }

    const JsonField &m_json;
    FieldCheck &m_checkFields;
    Progress &m_progress;
    Game m_game;
};

LeagueRules readLeague(const JsonField &json, FieldCheck &checkFields)
{
    checkFields(json, {"name", "rules", "from", "to", "search", "best"});
    LeagueRules league;
    league.name = nameIn(json["name"]);
    league.kind = optionalText(json["rules"]);
    league.from = json["from"].isMissing() ? QDate() : dateIn(json["from"]);
    league.to = json["to"].isMissing() ? QDate() : dateIn(json["to"]);
    league.search = optionalText(json["search"]);
    league.best = json["best"].optionalNumber(1, maxBestOf);
    valueOf(json, checkLeagueRules(league));
    return league;
}

PaidDebt readPayment(const JsonField &json, FieldCheck &checkFields)
{
    checkFields(json, {"money", "uuid", "date", "from", "to"});
    PaidDebt payment;
    payment.uuid = uuidIn(json["uuid"]);
    payment.date = dateIn(json["date"]);
    Debt &debt = payment.debt;
    debt.from.name = nameIn(json["from"]);
    debt.to.name = nameIn(json["to"]);
    debt.money = json["money"].largeNumber(1, maxPayment);
    if (nameKey(debt.from.name) == nameKey(debt.to.name))
        json["to"].refuse(Tr::tr("%1 cannot pay themselves.").arg(debt.from.name));
    return payment;
}

QJsonObject parsedPiece(const QByteArray &json, int firstLine)
{
    return orThrow(parseObject(json, ErrorCode::BadFile, firstLine));
}

Task<Archive> readPieces(const JsonPieces &pieces, Progress &progress)
{
    const JsonField root(parsedPiece(pieces.outline, 1));
    if (root["remi_export"].isMissing())
        root.refuse(Tr::tr("This JSON is not an export from Remi."));
    if (root["remi_export"].number(1, manyItems) > archiveVersion)
        root.refuse(Tr::tr("This export comes from a newer Remi."));
    Archive archive;
    FieldCheck checkFields(archive.warnings);
    checkFields(root, {"remi_export", "house_rules", "leagues", "payments", "games"});
    for (const JsonField &rules : root["house_rules"].items(manyItems)) {
        co_await progress.checkpoint();
        archive.extras.houseRules.push_back(valueOf(rules, houseRulesFrom(rules.object())));
    }
    for (const JsonField &item : root["leagues"].items(mostLeagues)) {
        const LeagueRules league = readLeague(item, checkFields);
        if (findLeague(archive.extras.leagues, league.name))
            item["name"].refuse(Tr::tr("%1 is named twice.").arg(league.name));
        archive.extras.leagues.push_back(league);
    }
    for (const JsonField &payment : root["payments"].items(mostPayments)) {
        co_await progress.checkpoint();
        archive.extras.payments.push_back(readPayment(payment, checkFields));
    }
    const std::vector<JsonField> places = root["games"].items(manyItems);
    if (places.size() != pieces.items.size())
        root["games"].refuse(Tr::tr("must be one list of games, each in { }."));
    for (size_t index = 0; index < places.size(); ++index) {
        co_await progress.reach(index, places.size());
        const auto &[text, line] = pieces.items[index];
        const JsonField game(parsedPiece(QByteArray::fromRawData(text.data(), text.size()), line),
                             places[index].path());
        archive.games.push_back(ArchivedGame(game, checkFields, progress).read());
    }
    co_return archive;
}

} // namespace

Task<Archive> readArchive(const QByteArray &json, Progress &progress)
{
    try {
        const JsonPieces pieces = splitJsonList(json, "games", progress);
        co_return co_await readPieces(pieces, progress);
    } catch (const JsonField::Fault &fault) {
        throw Error{ErrorCode::BadFile, fault.message, Remedy::None, fault.path};
    }
}

} // namespace remi
