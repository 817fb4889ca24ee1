#pragma once

#include "model/game/game.h"

namespace remi {

/// Says why the cards could not have produced an entry. It never stops a save, since the players know best.
struct Doubt {
    /// The player whom it is about. There is none when it is about the whole round.
    std::optional<SeatId> seat;
    QString message;
    bool operator==(const Doubt &) const = default;
};

enum class GoingOut {
    /// The round is whole, so someone should be at 0.
    Expected,
    /// The table said that nobody went out, or some entries are still to come.
    NotExpected,
};

[[nodiscard]] std::vector<Doubt> findDoubts(const Game &game, int round, const std::vector<Entry> &entries,
                                            GoingOut goingOut);

/// Gives the message with the player's name before it.
[[nodiscard]] QString doubtText(const Game &game, const Doubt &doubt);

} // namespace remi
