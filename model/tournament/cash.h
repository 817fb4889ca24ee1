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
    enum class Kind { BuyIn, Rebuys, Prize, Club };
    Kind kind = Kind::BuyIn;
    /// This is who pays or is paid. The club's share has nobody.
    SeatId seat = 0;
    /// ClubSettings::ticked knows the line by this.
    QString key;
    qint64 due = 0;
    /// What has changed hands. If the sum that is due has changed since, the difference is still to be settled.
    qint64 ticked = 0;

    [[nodiscard]] bool goesIn() const { return kind == Kind::BuyIn || kind == Kind::Rebuys; }
};

/// Lists each player's buy-in, rebuys and prize, and then the club's share. A sum of nothing has no line.
[[nodiscard]] std::vector<BoxLine> boxLines(const Game &game, const GameState &state);
/// Gives what the box holds, by the sums that are ticked.
[[nodiscard]] qint64 leftInBox(const std::vector<BoxLine> &lines);

/// What has yet to change hands before the box is empty.
struct StillDue {
    qint64 in = 0;
    /// This includes the prizes that nobody has won yet.
    qint64 out = 0;
};

[[nodiscard]] StillDue stillDue(const GameState &state, const std::vector<BoxLine> &lines);
/// Ticks a line at the sum that is due, or takes away the tick of one that is ticked at that sum.
[[nodiscard]] BoxLine toggled(BoxLine line);
/// Gives the settings the ticks of all the `lines`.
[[nodiscard]] ClubSettings withTicks(ClubSettings club, const std::vector<BoxLine> &lines);

} // namespace remi
