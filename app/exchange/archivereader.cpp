#include "app/exchange/archive.h"
#include "model/game/check.h"
#include "model/players/labels.h"

#include "app/exchange/jsonpieces.h"
#include "app/service/leagues.h"
#include "model/base/jsonfield.h"
#include "model/players/names.h"
#include "model/rules/houserules.h"
#include "model/rules/rulesjson.h"
#include "model/tournament/seating.h"

#include <QRegularExpression>
#include <QSet>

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

/// An export from before a cedilla counted as a comma may have two players in one game, or one payment, whose names
/// differ by that alone. The one with the cedilla gets a number, as in the migration of a database.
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
        for (const JsonField &event : m_json["events"].items(maxStoredRounds))
            m_game.events.push_back(readEvent(event));
        if (const auto sound = checkGame(m_game); !sound) {
            const QString path = m_json.path() + '.' + sound.error().field;
            throw JsonField::Fault{fieldMessage(path, sound.error().message), path};
        }
        return m_game.mode() != Mode::OneTable ? withSeating(std::move(m_game)).game : std::move(m_game);
    }

private:
    SeatId seatIn(const JsonField &field) const { return field.number(0, std::max(0, countOf(m_game.seats) - 1)); }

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
        for (const JsonField &seat : m_json["seats"].items(maxEntrants)) {
            m_checkFields(seat, {"name", "position", "joined_late"});
            const QString name = nameIn(seat["name"]);
            // These are read first, since GCC 12 destroys a nested aggregate twice if a later initialiser throws.
            const int position = seat["position"].number(0, manyItems);
            const bool joinedLate = seat["joined_late"].flag();
            m_game.seats.push_back({{.name = name}, position, joinedLate});
        }
        std::vector<Player *> players;
        for (Seat &seat : m_game.seats)
            players.push_back(&seat.player);
        tellApart(players);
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
        m_game.settings.note = optionalText(m_json["note"]).trimmed();
        valueOf(m_json["note"], checkSettings(m_game.settings));
    }

    Entry readEntry(const JsonField &json) const
    {
        static const QStringList fields{"seat",       "melded",    "hand", "points",          "adjust", "melded_cards",
                                        "hand_cards", "corrected", "was",  "never_laid_down", "filled"};
        m_checkFields(json, fields);
        Entry entry{seatIn(json["seat"]), json["melded"].optionalNumber(0, maxEntry),
                    json["hand"].optionalNumber(0, maxEntry), json["points"].optionalNumber(-maxEntry, maxEntry),
                    json["adjust"].optionalNumber(-maxEntry, maxEntry).value_or(0)};
        if (json["corrected"].flag())
            entry.was = FormerEntry{json["was"].optionalNumber(-maxScore, maxScore)};
        entry.meldedCards = optionalText(json["melded_cards"]).left(1000);
        entry.handCards = optionalText(json["hand_cards"]).left(1000);
        entry.neverLaidDown = json["never_laid_down"].flag();
        entry.filled = json["filled"].optionalNumber(-maxTotal, maxTotal);
        return entry;
    }

    void readRound(const JsonField &json)
    {
        m_progress.stopIfCancelled();
        m_checkFields(json, {"pcr", "tables"});
        Round round{json["pcr"].optionalNumber(1, maxPcr)};
        for (const JsonField &item : json["tables"].items(m_game.mode() == Mode::OneTable ? 1 : maxEntrants)) {
            m_checkFields(item, {"number", "dealer", "reported", "entries", "doubled"});
            Table table{item["number"].number(1, 2 * maxEntrants), seatIn(item["dealer"]), item["reported"].flag()};
            if (!item["doubled"].isMissing())
                table.doubled = item["doubled"].flag();
            for (const JsonField &entry : item["entries"].items(maxEntrants))
                table.entries.push_back(readEntry(entry));
            table.entries.shrink_to_fit();
            round.tables.push_back(std::move(table));
        }
        m_game.rounds.push_back(std::move(round));
    }

    RosterEvent readEvent(const JsonField &json) const
    {
        m_checkFields(json, {"kind", "seat", "round", "after_play", "score", "returns"});
        return {json["kind"].choice<RosterEvent::Kind>(eventKindNames()),
                seatIn(json["seat"]),
                json["round"].number(1, maxStoredRounds + 1),
                json["after_play"].flag() && m_game.mode() != Mode::OneTable,
                json["score"].optionalNumber(-maxTotal, maxTotal),
                json["returns"].flag() && m_game.mode() != Mode::OneTable && json["kind"].text() == "join"};
    }

    const JsonField &m_json;
    FieldCheck &m_checkFields;
    Progress &m_progress;
    Game m_game;
};

SearchTerm readTerm(const JsonField &json, FieldCheck &checkFields)
{
    checkFields(json, {"year", "month", "players", "rules", "text"});
    SearchTerm term;
    term.year = json["year"].optionalNumber(0, 9999).value_or(0);
    term.month = json["month"].optionalNumber(1, 12).value_or(0);
    for (const JsonField &name : json["players"].items(manyItems))
        term.players.push_back({.name = nameIn(name)});
    for (const JsonField &id : json["rules"].items(manyItems))
        term.rules << id.text();
    term.text = optionalText(json["text"]).left(maxSearchLength);
    return term;
}

PlayerCard readCard(const JsonField &json, FieldCheck &checkFields)
{
    checkFields(json, {"id", "name", "short_name", "colour"});
    PlayerCard card;
    card.uuid = uuidIn(json["id"]);
    card.player.name = nameIn(json["name"]);
    card.player.colour = json["colour"].optionalNumber(0, colourCount - 1).value_or(0);
    if (const JsonField brief = json["short_name"]; !brief.isMissing())
        card.player.shortName = valueOf(brief, cleanName(brief.text(), maxShortNameLength));
    return card;
}

LeagueRules readLeague(const JsonField &json, FieldCheck &checkFields)
{
    checkFields(json, {"name", "rules", "from", "to", "search", "best", "terms"});
    LeagueRules league;
    league.name = nameIn(json["name"]);
    league.kind = optionalText(json["rules"]);
    league.from = json["from"].isMissing() ? QDate() : dateIn(json["from"]);
    league.to = json["to"].isMissing() ? QDate() : dateIn(json["to"]);
    league.search = optionalText(json["search"]);
    league.best = json["best"].optionalNumber(1, maxBestOf);
    for (const JsonField &term : json["terms"].items(maxSearchLength))
        league.terms.push_back(readTerm(term, checkFields));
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
    tellApart({&debt.from, &debt.to});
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
    checkFields(root, {"remi_export", "house_rules", "players", "leagues", "payments", "games"});
    for (const JsonField &player : root["players"].items(manyItems)) {
        co_await progress.checkpoint();
        archive.extras.players.push_back(readCard(player, checkFields));
    }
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
