#pragma once

#include "database/database.h"
#include "model/game/game.h"

namespace remi {

struct GameFilter {
    std::optional<PlayerId> player;
    /// As kindOf() gives it. Empty for every kind.
    QString kind;
    QDate from;
    QDate to;
    /// Part of a player's name, a title or a note.
    QString search;
    bool runningOnly = false;
    bool withChipsOnly = false;
    /// Lists the bin instead.
    bool inBin = false;
    std::optional<int> limit;
    int offset = 0;
};

/// Newest first.
[[nodiscard]] std::vector<GameId> findGames(Database &database, const GameFilter &filter);

/// The games that led to this one by rematches on the same evening, newest first.
[[nodiscard]] std::vector<GameId> earlierThatEvening(Database &database, GameId id);

} // namespace remi
