#pragma once

#include "model/game/game.h"

namespace remi {

/// Stands for the bank in a payment.
constexpr SeatId bank = -1;

struct Payment {
    SeatId from = 0;
    SeatId to = 0;
    Chips chips = 0;
    bool operator==(const Payment &) const = default;
};

/// Names what decided a round whose best score was shared.
enum class TieBreak { NoTie, MostMelded, FewestInHand, Stands, StandsOnBareScore };

struct RoundWinners {
    Seats seats;
    int score = 0;
    TieBreak tieBreak = TieBreak::NoTie;
    bool operator==(const RoundWinners &) const = default;
};

/// Finds the winners among `played`, which must not be empty.
[[nodiscard]] RoundWinners roundWinners(const RuleSet &rules, const Scorer &scoreOf, const std::vector<Entry> &played);

/// Gives the gap to the winners, which the player pays the PCR on.
[[nodiscard]] inline int pointsBehind(const RoundWinners &winners, int score)
{
    return std::abs(winners.score - score);
}

/// Works out what one loser pays, which is never more than their stack. `winners` are listed from the dealer's left,
/// and odd chips go to them in that order.
[[nodiscard]] std::vector<Payment> loserPayments(SeatId loser, Chips owed, std::optional<Chips> stack,
                                                 const Seats &winners);

/// Gives share number `index` of an even split. The first shares take the odd units.
[[nodiscard]] constexpr Chips shareOf(Chips amount, int shares, int index)
{
    return amount / shares + (index < amount % shares ? 1 : 0);
}

} // namespace remi
