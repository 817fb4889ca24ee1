#pragma once

#include "model/game/gamestate.h"
#include "model/money/money.h"

#include <map>

// The ledger is who owes whom money, over all the games whose chips have a value and all the payments.

namespace remi {

/// What a player has won or lost in company. Two players who have a tie belong to one circle, and pay only within it.
struct Winnings {
    PlayerId player = 0;
    PlayerId tiedTo = 0;
    Money money = 0;
    bool isPayment = false;
    bool operator==(const Winnings &) const = default;
};

/// Gives each player's winnings in one game, all tied to its first seat. There are none if the game makes no debt.
[[nodiscard]] std::vector<Winnings> winningsIn(const Game &game, const GameState &state);

/// Whether the game would make a debt, had it not arrived alone.
[[nodiscard]] bool isKeptOutOfMoney(const Game &game);
[[nodiscard]] QString outOfMoneyText();

struct Debt {
    Player from;
    Player to;
    Money money = 0;
    /// A payment with this counts as any other, though no money changed hands.
    bool letOff = false;
};

[[nodiscard]] QString owesText(const QString &payer, const QString &payee);
/// Tells of a payment, as in "Emil paid Ingrid 60 kr" or "Ingrid let Emil off 60 kr".
[[nodiscard]] QString paidText(const Debt &paid);

/// Money that has changed hands.
struct PaidDebt {
    qint64 id = 0;
    QString uuid;
    QDate date;
    Debt debt;
};

/// A payment counts as the payer's gain and the payee's loss.
[[nodiscard]] std::vector<Winnings> winningsIn(const Debt &paid);

struct Balance {
    Player player;
    /// Someone with a positive balance is owed money.
    Money money = 0;
    /// How much more they have paid than they have been paid.
    Money paid = 0;
};

struct Ledger {
    /// These are everyone in the ledger, from the one who is owed most to the one who owes most.
    std::vector<Balance> balances;
    /// These are the fewest payments that clear the balances, with the largest first.
    std::vector<Debt> debts;
};

/// `players` must hold everyone who is named in `winnings`. `latest` are the last payments, newest first.
[[nodiscard]] Ledger ledgerOf(const std::vector<Winnings> &winnings, const std::map<PlayerId, Player> &players,
                              const std::vector<Debt> &latest = {});

/// Names the debts that a change has made by leaving someone to have paid, or been paid, too much.
[[nodiscard]] QStringList overpaymentWarnings(const Ledger &before, const Ledger &after);

/// Every sum of the ledger fits in 64 bits while the sizes of all winnings and payments add up to less than this.
constexpr double maxLedgerSize = 8e18;
/// Adds up the sizes of one game's winnings, in a way that cannot overflow.
[[nodiscard]] double ledgerSizeOf(const Game &game, const GameState &state);

} // namespace remi
