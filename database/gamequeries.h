#pragma once

#include "database/database.h"
#include "model/game/game.h"

namespace remi {

struct GameFilter {
    std::optional<PlayerId> player;
    /// Keeps only the games of this kind, as kindOf() names it. An empty text keeps every kind.
    QString kind;
    QDate from;
    QDate to;
    /// Keeps only the games in which a player's name, the title or the note contains this text.
    QString search;
    /// A word of the search may also be a year, or a month in the app's language.
    bool searchesDates = false;
    bool runningOnly = false;
    bool withChipsOnly = false;
    /// Finds the games in the bin, which are otherwise left out.
    bool inBin = false;
    std::optional<int> limit;
    int offset = 0;
};

/// Returns the games that pass the filter, newest first.
[[nodiscard]] std::vector<GameId> findGames(Database &database, const GameFilter &filter);
/// Lists the ids of the rule sets that were played last, outside tournaments, with the latest first.
[[nodiscard]] QStringList recentRules(Database &database, int gamesSearched);

/// Returns the games that led to this one by rematches on the same evening, newest first.
[[nodiscard]] std::vector<GameId> earlierThatEvening(Database &database, GameId id);

/// It is 0 if there are no games.
[[nodiscard]] GameId highestGameId(Database &database);
/// Counts the games that have a higher id, apart from those in the bin.
[[nodiscard]] int countGamesAfter(Database &database, GameId id);

} // namespace remi
