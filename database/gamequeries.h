#pragma once

#include "database/database.h"
#include "model/players/league.h"

namespace remi {

struct GameFilter {
    std::optional<PlayerId> player;
    /// Keeps only the games of this kind, as kindOf() names it. A rule set has the club nights that were played by it
    /// too. An empty text keeps every kind.
    QString kind;
    QDate from;
    QDate to;
    /// Keeps only the games that fit each of these words.
    QString search;
    /// A word of the search may also be a year, or a month in the app's language.
    bool searchesDates = false;
    /// These take the place of the search.
    std::vector<SearchTerm> terms;
    bool runningOnly = false;
    bool withChipsOnly = false;
    /// Finds the games in the bin, which are otherwise left out.
    bool inBin = false;
    std::optional<int> limit;
    int offset = 0;
};

[[nodiscard]] std::vector<GameId> selectIds(Database &database, const QString &sql, const QVariantList &values);

/// Returns the games that pass the filter, newest first.
[[nodiscard]] std::vector<GameId> findGames(Database &database, const GameFilter &filter);
/// Returns every game, in the bin or not, oldest first.
[[nodiscard]] std::vector<GameId> everyGameEver(Database &database);
/// Lists the ids of the rule sets that were played last, outside tournaments, with the latest first.
[[nodiscard]] QStringList recentRules(Database &database, int gamesSearched);

/// Returns the games that led to this one by rematches on the same evening, newest first.
[[nodiscard]] std::vector<GameId> earlierThatEvening(Database &database, GameId id);

/// Gives the day on which a game's evening began, which for a rematch after midnight is the day before its own.
[[nodiscard]] QDate eveningDayOf(Database &database, GameId id, QDate date);
/// Returns the finished games of the evening that began on that day, oldest first, or none if it has more than `most`.
[[nodiscard]] std::vector<GameId> finishedOnEvening(Database &database, QDate day, int most);

/// It is 0 if there are no games.
[[nodiscard]] GameId highestGameId(Database &database);
/// Counts the games that have a higher id, apart from those in the bin.
[[nodiscard]] int countGamesAfter(Database &database, GameId id);

} // namespace remi
