#pragma once

#include "model/book/book.h"

namespace remi {

/// Some parts of a game that one answer settles.
struct Dispute {
    enum class Kind {
        /// This is one setting, or one table's round.
        Parts,
        /// The two sides disagree on who sat where, and so on all the rounds from then on.
        Seating,
        /// There are too many to ask about one by one, or they hold only together.
        Many,
        /// One side binned the game while the other changed it.
        Bin,
    };
    Kind kind = Kind::Parts;
    QStringList keys;
    int fromRound = 0;
};

/// One device's form of a game.
struct GameForm {
    const BookGame &whole;
    Record record;
};

/// Groups the conflicts of a merged game, and finds the changes that have merged but cannot both be true.
[[nodiscard]] std::vector<Dispute> disputesIn(const MergedRecord &merged, const GameForm &mine, const GameForm &theirs,
                                              const Records &players);

} // namespace remi
