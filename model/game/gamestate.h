#pragma once

#include "model/money/chips.h"

namespace remi {

enum class Presence { NotYet, Playing, OutOfPlayOff, KnockedOut, Left };

/// Every number of players that a table can have divides this, so they can share place points exactly.
constexpr qint64 placePointUnit = 27'720;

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
    bool hasPlayed = false;
    /// Where everyone plays, these hold what each sitting has put into the total, and the points for places at the
    /// tables. The points are counted in parts of placePointUnit.
    std::vector<int> sittings;
    qint64 placePoints = 0;
    /// This is the last sitting that they missed, wholly or in part, or 0 if there is none.
    int lastMissedSitting = 0;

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
    /// The table has nothing more to play in this stage.
    bool reported = false;
    /// The round that the table is to play. Within a sitting, each table goes at its own pace.
    int round = 1;
    bool operator==(const OpenTable &) const = default;
};

struct NextRound {
    /// Within a sitting, this is the round of the slowest table.
    int number = 1;
    std::optional<int> pcr;
    bool playOff = false;
    std::vector<OpenTable> tables;
    bool operator==(const NextRound &) const = default;
};

/// The total that a latecomer started from.
struct Start {
    enum class Basis { LastPlace, Average, Other };
    SeatId seat = 0;
    /// The first round that they were in.
    int round = 1;
    int score = 0;
    /// Which of the fair starts the score equals, if any.
    Basis basis = Basis::Other;
    bool operator==(const Start &) const = default;
};

/// A tournament's money, in whole units. What is paid in equals the club's share plus the pool.
struct Cash {
    qint64 buyIns = 0;
    int rebuyCount = 0;
    qint64 rebuys = 0;
    /// This is negative if fixed prizes come to more than is paid in.
    qint64 club = 0;
    qint64 pool = 0;
    /// These add up to the pool, with first place first.
    std::vector<qint64> prizes;

    [[nodiscard]] qint64 paidIn() const { return buyIns + rebuys; }
    bool operator==(const Cash &) const = default;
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
    /// These are in the order in which the players joined.
    std::vector<Start> starts;
    /// The game stopped before its own end, by hand or because players left.
    bool cutShort = false;
    /// Only a tournament that costs something to enter has this.
    std::optional<Cash> cash;

    [[nodiscard]] bool finished() const { return !next; }
    [[nodiscard]] Seats winners() const { return finished() ? leaders : Seats{}; }
    bool operator==(const GameState &) const = default;
};

/// Finds the table at which `seat` plays next, or gives null.
[[nodiscard]] inline const OpenTable *tableOf(const GameState &state, SeatId seat)
{
    if (!state.next)
        return nullptr;
    return findBy(state.next->tables, true, [&](const OpenTable &table) { return contains(table.players, seat); });
}

[[nodiscard]] inline int lastCountedRound(const GameState &state)
{
    int number = countOf(state.rounds);
    while (number > 0 && !state.rounds[number - 1].counted)
        --number;
    return number;
}

/// Gives the number that a table watches in that round: a stack, the sitting's total, or the game's.
[[nodiscard]] inline qint64 figureAtTable(const Game &game, const Standing &player, int round)
{
    if (game.settings.hasStacks())
        return player.chips;
    const int sitting = game.settings.stageOf(round);
    return game.settings.hasSittings() && sitting <= countOf(player.sittings) ? player.sittings[sitting - 1]
                                                                              : player.total;
}

/// Whether anything has been scored, in rounds or on paper.
[[nodiscard]] inline bool hasScores(const Game &game, const GameState &state)
{
    return state.roundsCounted > 0 || game.settings.isFromPaper();
}

} // namespace remi
