#include "database/ledgerstore.h"

#include "database/playerstore.h"
#include "database/recordstore.h"
#include "model/base/words.h"

namespace remi {
namespace {

std::vector<PaidDebt> selectPayments(Database &database, const QString &condition, const QVariantList &values)
{
    std::vector<PaidDebt> payments;
    database.eachRow(
        "SELECT p.id, p.uuid, date, money, a.id, a.name, a.colour, a.short_name, b.id, b.name, b.colour, "
        "b.short_name, let_off FROM payments p JOIN players a ON a.id = payer JOIN players b ON b.id = payee "
        "WHERE payer <> payee AND " +
            condition,
        values, [&](const Row &row) {
            const Debt debt{playerIn(row, 4), playerIn(row, 8), row.id(3), row.flag(12)};
            payments.push_back({row.id(0), row.text(1), QDate::fromString(row.text(2), Qt::ISODate), debt});
        });
    return payments;
}

} // namespace

Result<> checkLedgerHasRoom(Database &database, double size, GameId inPlaceOf)
{
    // Millions of sums below this would be needed to fill the ledger, so most saves need not add it all up.
    constexpr double smallSum = 1e12;
    const auto others = [&] {
        return database
            .value(
                "SELECT (SELECT total(abs(money)) FROM winnings WHERE game_id <> ?) + (SELECT total(money) FROM payments)",
                {inPlaceOf})
            .toDouble();
    };
    if (size > smallSum && size + others() > maxLedgerSize)
        return fail(ErrorCode::BadNumber,
                    Tr::tr("That is more money than Remi can add up. Lower the rate, or what a chip is worth."));
    return {};
}

Result<> cacheWinnings(Database &database, const Game &game, const GameState &state)
{
    REMI_TRY(checkLedgerHasRoom(database, ledgerSizeOf(game, state), game.id));
    database.exec("DELETE FROM winnings WHERE game_id = ?", {game.id});
    for (const Winnings &one : winningsIn(game, state))
        database.exec("INSERT INTO winnings VALUES (?, ?, ?, ?)", {one.player, one.tiedTo, game.id, one.money});
    return {};
}

bool hasPayments(Database &database)
{
    return database.value("SELECT 1 FROM payments WHERE payer <> payee AND taken_back = 0 LIMIT 1").toBool();
}

bool hasWinnings(Database &database)
{
    return database.value("SELECT 1 FROM winnings WHERE money <> 0 LIMIT 1").toBool();
}

Statement loadStatement(Database &database, const Player &player)
{
    std::vector<StatementLine> games;
    database.eachRow(
        "SELECT date, money, id FROM winnings JOIN games ON id = game_id WHERE player_id = ? AND money <> 0",
        {player.id},
        [&](const Row &row) { games.push_back({QDate::fromString(row.text(0), Qt::ISODate), row.id(1), row.id(2)}); });
    return statementOf(player, games, selectPayments(database, "taken_back = 0 AND ? IN (payer, payee)", {player.id}));
}

Ledger loadLedger(Database &database)
{
    std::vector<Winnings> winnings;
    database.eachRow("SELECT player_id, tied_to, sum(money) FROM winnings GROUP BY player_id, tied_to", {},
                     [&](const Row &row) { winnings.push_back({row.id(0), row.id(1), row.id(2)}); });
    database.eachRow(
        "SELECT payer, payee, sum(money) FROM payments WHERE payer <> payee AND taken_back = 0 GROUP BY payer, payee",
        {}, [&](const Row &row) {
            std::ranges::copy(winningsIn({{row.id(0)}, {row.id(1)}, row.id(2)}), std::back_inserter(winnings));
        });
    std::map<PlayerId, Player> players;
    database.eachRow("SELECT id, name, colour, short_name FROM players", {},
                     [&](const Row &row) { players[row.id(0)] = playerIn(row, 0); });
    if (!std::ranges::all_of(winnings, [&](const Winnings &one) { return players.contains(one.player); }))
        database.throwDamaged(Tr::tr("%1 has rows that do not fit together").arg("winnings"));
    // A long list has fewer payments than this left when it becomes short, and the rest allows for other circles'.
    constexpr int latestPayments = 200;
    const auto latest = selectPayments(database, "taken_back = 0 ORDER BY p.id DESC LIMIT ?", {latestPayments});
    return ledgerOf(winnings, players, mapped<std::vector<Debt>>(latest, &PaidDebt::debt));
}

std::vector<PaidDebt> loadPayments(Database &database, std::optional<int> limit)
{
    return selectPayments(database, "taken_back = 0 ORDER BY date DESC, p.id DESC LIMIT ?", {limit.value_or(-1)});
}

std::optional<PaidDebt> findPayment(Database &database, qint64 id, bool takenBack)
{
    const std::vector<PaidDebt> found = selectPayments(database, "p.id = ? AND taken_back = ?", {id, takenBack});
    return found.empty() ? std::nullopt : std::optional(found.front());
}

qint64 insertPayment(Database &database, const PaidDebt &payment)
{
    const Debt &debt = payment.debt;
    return database.insert(
        "INSERT INTO payments (uuid, date, payer, payee, money, let_off) VALUES (?, ?, ?, ?, ?, ?)",
        {payment.uuid, payment.date.toString(Qt::ISODate), debt.from.id, debt.to.id, debt.money, debt.letOff});
}

void storeTakenBack(Database &database, const PaidDebt &payment, bool takenBack)
{
    changeRecord(database, RecordKind::Payment, payment.uuid,
                 [&] { database.exec("UPDATE payments SET taken_back = ? WHERE id = ?", {takenBack, payment.id}); });
}

} // namespace remi
