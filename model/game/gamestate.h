#pragma once

#include "model/money/chips.h"

namespace remi {

enum class Presence { NotYet, Playing, OutOfPlayOff, KnockedOut, Left };

struct Standing {
    Presence presence = Presence::NotYet;
    int total = 0;
    /// In a knock-out this is the player's stack. Otherwise it is what they have won or lost on the tab.
    Chips chips = 0;
    Chips issued = 0;
    Chips takenAway = 0;
    /// The round in which they dropped out, and the stack they began it with.
    int outInRound = 0;
    Chips openingStack = 0;
    /// Places start at 1, and tied players share the better one. It is 0 for someone who never sat down.
    int place = 0;
    Chips prize = 0;

    [[nodiscard]] bool isPlaying() const { return presence == Presence::Playing; }
    [[nodiscard]] Chips chipsWon() const { return chips + takenAway - issued; }
    bool operator==(const Standing &) const = default;
};

struct TableResult {
    bool counted = false;
    /// Players whose entries are kept but score nothing.
    Seats uncounted;
    /// Players who were in the game and did not play.
    Seats satOut;
    RoundWinners winners;
    std::vector<Payment> payments;
    Seats knockedOut;
    bool operator==(const TableResult &) const = default;
};

struct RoundResult {
    bool counted = false;
    bool playOff = false;
    /// There is one result for each of the round's tables, in their order.
    std::vector<TableResult> tables;
    /// Each seat's total and chips after this round.
    std::vector<int> totals;
    std::vector<Chips> chips;
    bool operator==(const RoundResult &) const = default;
};

struct OpenTable {
    int number = 1;
    Seats players;
    SeatId dealer = 0;
    bool reported = false;
    bool operator==(const OpenTable &) const = default;
};

struct NextRound {
    int number = 1;
    std::optional<int> pcr;
    bool playOff = false;
    std::vector<OpenTable> tables;
    bool operator==(const NextRound &) const = default;
};

/// Everything that follows from a game's entries.
struct GameState {
    /// There is one standing for each seat.
    std::vector<Standing> standings;
    std::vector<RoundResult> rounds;
    int roundsCounted = 0;
    /// The players who were in when the last stored round began. It is empty if the game was over by then.
    Seats lastEntrants;
    /// There is no next round once the game is over.
    std::optional<NextRound> next;
    /// The players in first place, in seat order, who win if the game ends. Nobody leads before the first round.
    Seats leaders;

    [[nodiscard]] bool finished() const { return !next; }
    [[nodiscard]] Seats winners() const { return finished() ? leaders : Seats{}; }
    bool operator==(const GameState &) const = default;
};

[[nodiscard]] inline int lastCountedRound(const GameState &state)
{
    int number = countOf(state.rounds);
    while (number > 0 && !state.rounds[number - 1].counted)
        --number;
    return number;
}

} // namespace remi
