#pragma once

#include "database/database.h"
#include "model/money/statement.h"

namespace remi {

/// Caches one game's winningsIn(), so that the ledger need not evaluate every game.
[[nodiscard]] Result<> cacheWinnings(Database &database, const Game &game, const GameState &state);
/// Refuses a payment, or a game's winnings, of a size that could make one of the ledger's sums overflow.
[[nodiscard]] Result<> checkLedgerHasRoom(Database &database, double size, GameId inPlaceOf = 0);
[[nodiscard]] Ledger loadLedger(Database &database);

/// Returns the payments that stand, newest first. Those that were taken back, or voided by a merge, are left out.
[[nodiscard]] std::vector<PaidDebt> loadPayments(Database &database, std::optional<int> limit = {});
[[nodiscard]] bool hasPayments(Database &database);
[[nodiscard]] bool hasWinnings(Database &database);
[[nodiscard]] Statement loadStatement(Database &database, const Player &player);
/// Returns a payment whether it stands or was taken back, unless a merge has voided it.
[[nodiscard]] std::optional<PaidDebt> findPayment(Database &database, qint64 id, bool takenBack);
/// Gives the payment's id.
qint64 insertPayment(Database &database, const PaidDebt &payment);
void storeTakenBack(Database &database, const PaidDebt &payment, bool takenBack);

} // namespace remi
