#include "database/ledgerstore.h"

#include "database/playerstore.h"
#include "model/base/words.h"

namespace remi {
namespace {

std::vector<PaidDebt> selectPayments(Database &database, const QString &condition, const QVariantList &values)
{
    std::vector<PaidDebt> payments;
    database.eachRow("SELECT p.id, uuid, date, money, a.id, a.name, a.colour, a.short_name, b.id, b.name, b.colour, "
                     "b.short_name FROM payments p JOIN players a ON a.id = payer JOIN players b ON b.id = payee "
                     "WHERE payer <> payee AND " +
                         condition,
                     values, [&](const Row &row) {
                         const Debt debt{playerIn(row, 4), playerIn(row, 8), row.id(3)};
                         payments.push_back(
                             {row.id(0), row.text(1), QDate::fromString(row.text(2), Qt::ISODate), debt});
                     });
    return payments;
}

} // namespace

void cacheWinnings(Database &database, GameId game, const std::vector<Winnings> &winnings)
{
    database.exec("DELETE FROM winnings WHERE game_id = ?", {game});
    for (const auto &[player, tiedTo, money] : winnings)
        database.exec("INSERT INTO winnings VALUES (?, ?, ?, ?)", {player, tiedTo, game, money});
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
    return ledgerOf(winnings, players);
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

bool hasPayment(Database &database, const QString &uuid)
{
    return database.value("SELECT 1 FROM payments WHERE uuid = ?", {uuid}).toBool();
}

qint64 insertPayment(Database &database, const PaidDebt &payment, std::optional<qint64> batch)
{
    const Debt &debt = payment.debt;
    return database.insert(
        "INSERT INTO payments (uuid, date, payer, payee, money, batch_id) VALUES (?, ?, ?, ?, ?, ?)",
        {payment.uuid, payment.date.toString(Qt::ISODate), debt.from.id, debt.to.id, debt.money, orNull(batch)});
}

void storeTakenBack(Database &database, qint64 id, bool takenBack)
{
    database.exec("UPDATE payments SET taken_back = ? WHERE id = ?", {takenBack, id});
}

} // namespace remi
