#include "database/bookstore.h"

#include "database/historystore.h"
#include "database/leaguestore.h"
#include "database/mergestore.h"
#include "database/playerstore.h"
#include "database/rulesstore.h"
#include "database/search.h"
#include "model/players/names.h"
#include "model/rules/rulesjson.h"

#include <ranges>

namespace remi {
namespace {

PlayerId rowOfPlayer(Database &database, const QString &uuid)
{
    return database.value("SELECT id FROM players WHERE uuid = ?", {uuid}).toLongLong();
}

QString mergedInto(const std::optional<Record> &player)
{
    return player ? cardOf(*player).mergedInto : QString();
}

bool isOfAPlayer(const RecordChange &change)
{
    return change.kind == RecordKind::Player;
}

} // namespace

void addChanges(std::vector<RecordChange> &changes, RecordKind kind, const Records &before, const Records &after)
{
    for (const auto &[key, record] : after) {
        if (const auto was = before.find(key); was == before.end())
            changes.push_back({kind, key, {}, record});
        else if (was->second != record)
            changes.push_back({kind, key, was->second, record});
    }
    for (const auto &[key, record] : before) {
        if (!after.contains(key))
            changes.push_back({kind, key, record, {}});
    }
}

void BookWriter::vacateSeats(const BookGame &before, const BookGame &after)
{
    m_database.exec("DELETE FROM winnings WHERE game_id = ?", {before.game.id});
    for (SeatId seat = 0; seat < countOf(before.cast); ++seat) {
        if (before.cast[seat] != after.cast.value(seat))
            m_database.exec("DELETE FROM seats WHERE game_id = ? AND seat = ?", {before.game.id, seat});
    }
}

std::vector<GameId> BookWriter::storePlayers(const std::vector<RecordChange> &changes)
{
    std::vector<GameId> stale;
    // Every old merge and name is undone before any new one is made, since two may have changed places.
    for (const auto &[kind, uuid, before, after] : changes | std::views::filter(isOfAPlayer)) {
        const PlayerCard card = cardOf(after ? *after : *before);
        const QVariantList values{card.player.name, card.player.colour, card.player.shortName, card.archived, uuid};
        m_database.exec(before ? "UPDATE players SET name = ?, colour = ?, short_name = ?, archived = ?, "
                                 "name_key = char(9) || id WHERE uuid = ?"
                               : "INSERT INTO players (name, colour, short_name, archived, uuid, name_key) "
                                 "VALUES (?, ?, ?, ?, ?, char(9) || hex(randomblob(16)))",
                        values);
        if (!mergedInto(before).isEmpty() && mergedInto(before) != mergedInto(after))
            std::ranges::copy(unmergeRows(m_database, rowOfPlayer(m_database, uuid)), std::back_inserter(stale));
        storeHistory(m_database, kind, uuid, after ? after->history : History());
    }
    for (const auto &[kind, uuid, before, after] : changes | std::views::filter(isOfAPlayer)) {
        if (!after)
            continue;
        const PlayerCard card = cardOf(*after);
        const PlayerId id = rowOfPlayer(m_database, uuid);
        if (card.mergedInto.isEmpty())
            m_database.exec("UPDATE players SET name_key = ? WHERE id = ?", {nameKey(card.player.name), id});
        else
            mergeRows(m_database, id, rowOfPlayer(m_database, card.mergedInto), card.isAlias);
    }
    return stale;
}

const BookWriter::Seated &BookWriter::playerOf(const QString &uuid)
{
    Seated &seated = m_players[uuid];
    if (seated.first == 0)
        seated = {rowOfPlayer(m_database, uuid), playerWithUuid(m_database, uuid).value_or(Player())};
    return seated;
}

QVariant BookWriter::formerIdOf(const QString &uuid)
{
    const Seated &player = playerOf(uuid);
    return player.first == player.now.id ? QVariant() : player.first;
}

Game BookWriter::seated(const BookGame &game)
{
    Game here = game.game;
    for (SeatId seat = 0; seat < countOf(here.seats); ++seat)
        here.seats[seat].player = playerOf(game.cast[seat]).now;
    return here;
}

void BookWriter::storeCast(const Game &game, const QStringList &cast)
{
    for (SeatId seat = 0; seat < countOf(cast); ++seat) {
        if (const QVariant former = formerIdOf(cast[seat]); former.isValid())
            m_database.exec("UPDATE seats SET player_was = ? WHERE game_id = ? AND seat = ?", {former, game.id, seat});
    }
}

void BookWriter::storePayment(const QString &uuid, const PaymentCard &payment)
{
    const QVariantList values{payment.date.toString(Qt::ISODate),
                              playerOf(payment.from).now.id,
                              formerIdOf(payment.from),
                              playerOf(payment.to).now.id,
                              formerIdOf(payment.to),
                              payment.money,
                              payment.takenBack,
                              payment.letOff,
                              uuid};
    m_database.exec(
        "INSERT INTO payments (date, payer, payer_was, payee, payee_was, money, taken_back, let_off, uuid) VALUES "
        "(?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (uuid) DO UPDATE SET (date, payer, payer_was, payee, "
        "payee_was, money, taken_back, let_off) = (excluded.date, excluded.payer, excluded.payer_was, excluded.payee, "
        "excluded.payee_was, excluded.money, excluded.taken_back, excluded.let_off)",
        values);
}

void BookWriter::store(const RecordChange &change)
{
    const Record record = change.after.value_or(Record());
    storeHistory(m_database, change.kind, change.key, record.history);
    if (record.values.contains(paidPart)) {
        storePayment(change.key, paymentOf(record));
    } else if (record.values.contains(leaguePart)) {
        LeagueRules league = leagueOf(record);
        for (SearchTerm &term : league.terms) {
            for (Player &player : term.players)
                player.id = playerOf(player.name).first;
        }
        if (league.terms.empty())
            league.terms = termsOfOlderLeague(m_database, league.search);
        writeLeague(m_database, league);
    } else if (record.values.contains(rulesPart)) {
        writeHouseRules(m_database, orThrow(rulesFromJson(record[rulesPart].toObject())));
    } else {
        m_database.exec(change.kind == RecordKind::Payment  ? "DELETE FROM payments WHERE uuid = ?"
                        : change.kind == RecordKind::League ? "DELETE FROM leagues WHERE name_key = ?"
                                                            : "DELETE FROM house_rules WHERE id = ?",
                        {change.key});
    }
}

void BookWriter::dropPlayers(const std::vector<RecordChange> &changes)
{
    for (const RecordChange &change : changes | std::views::filter(isOfAPlayer)) {
        if (!change.after)
            m_database.exec("DELETE FROM players WHERE uuid = ?", {change.key});
    }
}

} // namespace remi
