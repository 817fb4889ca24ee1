#include "database/recordstore.h"

#include "database/gamestore.h"
#include "database/historystore.h"
#include "database/json.h"
#include "database/leaguestore.h"
#include "database/playerstore.h"
#include "database/rulesstore.h"
#include "model/players/names.h"
#include "model/rules/rulesjson.h"

namespace remi {
namespace {

using AddRecord = std::function<void(const QString &key, Values)>;

const QString castQuery = "SELECT p.uuid, g.uuid, g.id FROM games g JOIN seats ON game_id = g.id JOIN players p ON "
                          "p.id = coalesce(player_was, player_id) ";

void readValues(Database &database, RecordKind kind, const std::optional<QString> &key, const AddRecord &add)
{
    const QString which = key ? " WHERE p.uuid = ?" : QString();
    const QVariantList values = key ? QVariantList{*key} : QVariantList();
    if (kind == RecordKind::Player) {
        database.eachRow("SELECT p.uuid, p.id, p.name, p.colour, p.short_name, p.archived, m.uuid, p.is_alias "
                         "FROM players p LEFT JOIN players m ON m.id = p.merged_into" +
                             which,
                         values, [&](const Row &row) {
                             add(row.text(0),
                                 valuesOf(PlayerCard{playerIn(row, 1), row.flag(5), row.text(6), row.flag(7)}));
                         });
    } else if (kind == RecordKind::Payment) {
        database.eachRow(
            "SELECT p.uuid, date, a.uuid, b.uuid, money, taken_back, let_off FROM payments p JOIN players a ON "
            "a.id = coalesce(payer_was, payer) JOIN players b ON b.id = coalesce(payee_was, payee)" +
                which + " ORDER BY date, p.id",
            values, [&](const Row &row) {
                add(row.text(0), valuesOf(PaymentCard{QDate::fromString(row.text(1), Qt::ISODate), row.text(2),
                                                      row.text(3), row.id(4), row.flag(5), row.flag(6)}));
            });
    } else if (kind == RecordKind::League) {
        const auto byUuid = [&](PlayerId id) {
            const QString uuid = uuidOfPlayer(database, id);
            return uuid.isEmpty() ? std::nullopt : std::optional(Player{.name = uuid});
        };
        for (const LeagueRules &league : loadLeagues(database, byUuid))
            add(nameKey(league.name), valuesOf(league));
    } else {
        for (const RuleSet &rules : loadHouseRules(database))
            add(rules.id, {{rulesPart, rulesToJson(rules)}});
    }
}

Values valuesOfRecord(Database &database, RecordKind kind, const QString &key)
{
    Values found;
    readValues(database, kind, key, [&](const QString &one, Values values) {
        if (one == key)
            found = std::move(values);
    });
    return found;
}

} // namespace

Records loadRecords(Database &database, RecordKind kind, QStringList *order)
{
    Records records;
    readValues(database, kind, {}, [&](const QString &key, Values values) {
        records[key].values = std::move(values);
        if (order)
            *order << recordName(kind, key);
    });
    for (auto &[key, history] : loadHistories(database, kind)) {
        if (records.contains(key) || kind == RecordKind::League || kind == RecordKind::Rules)
            records[key].history = std::move(history);
    }
    return records;
}

Book loadSmallRecords(Database &database)
{
    Book book;
    for (const RecordKind kind : smallKinds)
        book.records(kind) = loadRecords(database, kind, &book.order);
    return book;
}

void changeRecord(Database &database, RecordKind kind, const QString &key, const std::function<void()> &write)
{
    const Values before = valuesOfRecord(database, kind, key);
    write();
    if (const Values after = valuesOfRecord(database, kind, key); after != before)
        stampChange(database, kind, key, before, after);
}

void changePlayerRecord(Database &database, PlayerId id, const std::function<void()> &write)
{
    changeRecord(database, RecordKind::Player, uuidOfPlayer(database, id), write);
}

QStringList loadCast(Database &database, GameId game)
{
    QStringList cast;
    database.eachRow(castQuery + "WHERE g.id = ? ORDER BY seat", {game}, [&](const Row &row) { cast << row.text(0); });
    return cast;
}

std::map<QString, StoredCast> loadCasts(Database &database)
{
    std::map<QString, StoredCast> casts;
    database.eachRow(castQuery + "ORDER BY game_id, seat", {}, [&](const Row &row) {
        StoredCast &stored = casts[row.text(1)];
        stored.game = row.id(2);
        stored.cast << row.text(0);
    });
    return casts;
}

BookGame loadBookGame(Database &database, GameId id)
{
    BookGame stored{orThrow(loadGame(database, id)), loadCast(database, id)};
    stored.history = loadHistory(database, RecordKind::Game, stored.game.uuid);
    return stored;
}

void updateAndStampGame(Database &database, const Game &before, Game &after)
{
    const bool movesSeats = before.seats != after.seats;
    const QStringList castBefore = movesSeats ? loadCast(database, before.id) : QStringList();
    updateGame(database, before, after);
    const Values was = valuesBeside(before, castBefore, after);
    const Values now = valuesBeside(after, movesSeats ? loadCast(database, after.id) : QStringList(), before);
    if (was != now || before.settings.inMoney != after.settings.inMoney)
        stampChange(database, RecordKind::Game, before.uuid, was, now, [&] {
            return historyThatBeginsAt(valuesOf(before, movesSeats ? castBefore : loadCast(database, before.id)));
        });
}

} // namespace remi
