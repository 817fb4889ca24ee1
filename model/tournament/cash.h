#pragma once

#include "model/game/gamestate.h"

namespace remi {

/// Shares out what `entrants` and their rebuys pay in. Only the first `placesHeld` places get a prize.
[[nodiscard]] Cash cashFor(const Settings &settings, int entrants, int rebuys, int placesHeld);

/// Gives what is due from the moment of entry. Someone who is withdrawn gets their buy-in back, and so does everyone if
/// the night ends with no round played.
[[nodiscard]] std::optional<Cash> cashOf(const Game &game, const GameState &state);

/// Whether the player has a place that can carry a prize: they have played, or still can.
[[nodiscard]] inline bool canWinAPrize(const GameState &state, const Standing &player)
{
    return player.hasPlayed || (player.isPlaying() && !state.finished());
}

/// One sum that goes into the cash box or comes out of it.
struct BoxLine {
    enum class Kind { BuyIns, Rebuys, Club, Prize };
    Kind kind = Kind::BuyIns;
    /// This is the winner of a prize.
    SeatId seat = 0;
    /// ClubSettings::ticked knows the line by this.
    QString key;
    qint64 due = 0;
    /// What has changed hands. If the sum that is due has changed since, the difference is still to be settled.
    qint64 ticked = 0;

    [[nodiscard]] bool goesIn() const { return kind == Kind::BuyIns || kind == Kind::Rebuys; }
};

/// Lists what is paid in, the club's share, and the prizes of the places that are given, in that order.
[[nodiscard]] std::vector<BoxLine> boxLines(const Game &game, const GameState &state);
/// Gives what the box holds, by the sums that are ticked.
[[nodiscard]] qint64 leftInBox(const std::vector<BoxLine> &lines);
/// Ticks a line at the sum that is due, or takes away the tick of one that is ticked at that sum.
[[nodiscard]] ClubSettings withTickToggled(ClubSettings club, const BoxLine &line);

} // namespace remi
