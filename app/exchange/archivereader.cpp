#include "app/exchange/archive.h"
#include "app/exchange/archivefields.h"
#include "app/exchange/jsonpieces.h"
#include "model/players/names.h"
#include "model/rules/houserules.h"
#include "model/rules/rulesjson.h"

namespace remi {
namespace {

constexpr int mostLeagues = 1000;
// This many of the largest payments still add up within 64 bits.
constexpr int mostPayments = 50'000;
const QByteArrayList listsOfGames{"games", "bin"};

QJsonObject parsedPiece(const QByteArray &json, int firstLine)
{
    return orThrow(parseObject(json, ErrorCode::BadFile, firstLine));
}

class ArchiveReader
{
public:
    ArchiveReader(const IsUnchanged &isUnchanged, Progress &progress) : m_isUnchanged(isUnchanged), m_progress(progress)
    {
    }

    Task<Archive> read(const JsonPieces &pieces)
    {
        const JsonField root(parsedPiece(pieces.outline, 1));
        if (root["remi_export"].isMissing())
            root.refuse(Tr::tr("This JSON is not an export from Remi."));
        if (root["remi_export"].number(1, manyItems) > archiveVersion)
            root.refuse(Tr::tr("This export comes from a newer Remi. Update Remi, and try again."));
        m_checkFields(root, {"remi_export", "alone", "house_rules", "players", "merged_players", "leagues", "payments",
                             "void_payments", "histories", "games", "bin"});
        m_book.alone = root["alone"].flag() && pieces.items[0].size() + pieces.items[1].size() == 1;
        m_players.read(root, m_checkFields);
        for (const JsonField &item : root["house_rules"].items(manyItems)) {
            co_await m_progress.checkpoint();
            const RuleSet rules = valueOf(item, houseRulesFrom(item.object()));
            add(RecordKind::Rules, rules.id, {{rulesPart, rulesToJson(rules)}});
        }
        for (const JsonField &item : root["leagues"].items(mostLeagues))
            readLeague(item);
        for (const JsonField &payment : paymentsIn(root)) {
            co_await m_progress.checkpoint();
            readPayment(payment);
        }
        readHistories(root["histories"]);
        for (int list = 0; list < countOf(listsOfGames); ++list) {
            const JsonField field = root[listsOfGames[list]];
            const std::vector<JsonField> places = field.items(manyItems);
            if (places.size() != pieces.items[list].size())
                field.refuse(Tr::tr("must be one list of games, each in { }."));
            for (size_t index = 0; index < places.size(); ++index) {
                co_await m_progress.reach(list > 0 ? places.size() : index, places.size());
                const auto &[text, line] = pieces.items[list][index];
                readGame(parsedPiece(QByteArray::fromRawData(text.data(), text.size()), line), places[index].path(),
                         list > 0);
            }
        }
        co_return std::move(m_archive);
    }

private:
    static std::vector<JsonField> paymentsIn(const JsonField &root)
    {
        std::vector<JsonField> payments = root["payments"].items(mostPayments);
        std::ranges::copy(root["void_payments"].items(mostPayments), std::back_inserter(payments));
        return payments;
    }

    /// Of two with one key, the first counts.
    void add(RecordKind kind, const QString &key, Values values)
    {
        if (m_book.records(kind).try_emplace(key, Record{std::move(values)}).second)
            m_book.order << recordName(kind, key);
    }

    SearchTerm readTerm(const JsonField &json)
    {
        m_checkFields(json, {"year", "month", "players", "player_ids", "rules", "text"});
        SearchTerm term;
        term.year = json["year"].optionalNumber(0, 9999).value_or(0);
        term.month = json["month"].optionalNumber(1, 12).value_or(0);
        const std::vector<JsonField> ids = json["player_ids"].items(manyItems);
        for (const JsonField &name : json["players"].items(manyItems)) {
            const size_t index = term.players.size();
            term.players.push_back(
                {.name = m_players.idOf(nameIn(name), index < ids.size() ? ids[index] : JsonField({}))});
        }
        for (const JsonField &id : json["rules"].items(manyItems))
            term.rules << id.text();
        term.text = optionalText(json["text"]).left(maxSearchLength);
        return term;
    }

    void readLeague(const JsonField &json)
    {
        m_checkFields(json, {"name", "rules", "from", "to", "search", "best", "terms"});
        LeagueRules league;
        league.name = nameIn(json["name"]);
        league.kind = optionalText(json["rules"]);
        league.from = json["from"].isMissing() ? QDate() : dateIn(json["from"]);
        league.to = json["to"].isMissing() ? QDate() : dateIn(json["to"]);
        league.search = optionalText(json["search"]);
        league.best = json["best"].optionalNumber(1, maxBestOf);
        for (const JsonField &term : json["terms"].items(maxSearchLength))
            league.terms.push_back(readTerm(term));
        valueOf(json, checkLeagueRules(league));
        if (m_book.leagues.contains(nameKey(league.name)))
            json["name"].refuse(Tr::tr("%1 is named twice.").arg(league.name));
        add(RecordKind::League, nameKey(league.name), valuesOf(league));
    }

    void readPayment(const JsonField &json)
    {
        m_checkFields(json,
                      {"money", "uuid", "date", "from", "to", "from_player", "to_player", "taken_back", "let_off"});
        const QString uuid = uuidIn(json["uuid"]);
        PaymentCard payment{dateIn(json["date"])};
        Player from{.name = nameIn(json["from"])};
        Player to{.name = nameIn(json["to"])};
        payment.money = json["money"].largeNumber(1, maxPayment);
        payment.takenBack = json["taken_back"].flag();
        payment.letOff = json["let_off"].flag();
        if (from.name != to.name)
            tellApart({&from, &to});
        payment.from = m_players.idOf(from.name, json["from_player"]);
        payment.to = m_players.idOf(to.name, json["to_player"]);
        // A merge by an earlier release has left no trace of whose a payment was.
        if (payment.from == payment.to && !json.path().startsWith("void"))
            json["to"].refuse(Tr::tr("%1 cannot pay themselves.").arg(from.name));
        add(RecordKind::Payment, uuid, valuesOf(payment));
    }

    void readHistories(const JsonField &json)
    {
        for (const QString &name : json.object().keys()) {
            const auto record = splitRecordName(name);
            if (!record || record->first == RecordKind::Game)
                json[name].refuse(Tr::tr("is not the name of a record."));
            const auto &[kind, key] = *record;
            // A league or house rules that have been removed are their history alone.
            if (Records &records = m_book.records(kind);
                records.contains(key) || kind == RecordKind::League || kind == RecordKind::Rules)
                records[key].history = historyFromJson(json[name]);
        }
    }

    void readGame(QJsonObject object, const QString &path, bool inBin)
    {
        const QJsonValue seal = object.take("seal");
        const bool sealed = seal.isString() && seal == sealOf(object);
        const JsonField json(object, path);
        const History history = sealed ? historyFromJson(json["history"]) : History();
        if (sealed && !m_book.alone &&
            m_isUnchanged(uuidIn(json["uuid"]), history, object.value("settings")["in_money"].toBool(true))) {
            m_book.unchanged[uuidIn(json["uuid"])] = inBin;
            return;
        }
        BookGame game = readArchivedGame(json, sealed, m_players, m_checkFields, m_progress);
        game.game.inBin = inBin;
        game.history = history;
        game.altered = !sealed && !seal.isUndefined();
        if (game.altered)
            m_archive.warnings
                << Tr::tr("The game of %1 was altered after Remi wrote the file.").arg(dateText(game.game.date));
        m_book.games.push_back(std::make_shared<BookGame>(std::move(game)));
    }

    const IsUnchanged &m_isUnchanged;
    Progress &m_progress;
    Archive m_archive;
    Book &m_book = m_archive.book;
    FieldCheck m_checkFields{m_archive.warnings};
    PlayersOfFile m_players{m_book};
};

} // namespace

Task<Archive> readArchive(const QByteArray &json, const IsUnchanged &isUnchanged, Progress &progress)
{
    try {
        const JsonPieces pieces = splitJsonLists(json, listsOfGames, progress);
        if (pieces.isCutShort && startsLikeAnArchive(json) && !QByteArrayView(json).trimmed().endsWith("\n]}"))
            refuseFile(Tr::tr("The file has been cut short. Ask for it again."));
        ArchiveReader reader(isUnchanged, progress);
        co_return co_await reader.read(pieces);
    } catch (const JsonField::Fault &fault) {
        throw Error{ErrorCode::BadFile, fault.message, Remedy::None, fault.path};
    }
}

} // namespace remi
