#pragma once

#include "model/money/chips.h"

namespace remi {

enum class Presence { NotYet, Playing, OutOfPlayOff, KnockedOut, Left };

struct Standing {
    Presence presence = Presence::NotYet;
    int total = 0;
    /// The tab, or the stack in play.
    Chips chips = 0;
    Chips issued = 0;
    Chips takenAway = 0;
    /// The round in which they dropped out, and the stack they began it with.
    int outInRound = 0;
    Chips openingStack = 0;
    /// From 1; ties share the better place. 0 for someone who never sat down.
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
    /// One for each of the round's tables, in their order.
    std::vector<TableResult> tables;
    /// By seat, after this round.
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
    /// By seat.
    std::vector<Standing> standings;
    std::vector<RoundResult> rounds;
    int roundsCounted = 0;
    /// Who was in when the last stored round began; nobody if the game was over by then.
    Seats lastEntrants;
    /// None once the game is over.
    std::optional<NextRound> next;
    /// Those in first place, in seat order; nobody before a round is played. They are the winners at the end.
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
