#pragma once

#include "database/playerstore.h"
#include "model/money/ledger.h"
#include "model/players/league.h"

#include <QHash>

namespace remi {

/// Whose form of a game stands where the file's differs from the one that is stored.
enum class Prefer { Mine, Theirs };
/// Whether a game of the file that looks like a stored one is that game, or another.
enum class Repeats { One, Both };

struct ImportAnswers {
    std::optional<Prefer> prefer;
    std::optional<Repeats> repeats;
};

/// Holds what was read from a file. Its players are known by their names, and a game with no date gets today's.
struct ImportPlan {
    enum class Source {
        Sheet,
        /// This is a CSV or xlsx that Remi wrote, which holds less than its games did.
        ExportedSheet,
        Archive,
        /// This brings back what the taking back of an import removed.
        Undo,
    };

    Source source = Source::Sheet;
    std::vector<Game> games;
    std::vector<RuleSet> houseRules;
    std::vector<LeagueRules> leagues;
    std::vector<PaidDebt> payments;
    std::vector<PlayerCard> players;
    QStringList ignoredColumns;
    QStringList warnings;
    /// This holds, for some of the warnings, the choice that would have the file read otherwise.
    QHash<QString, Remedy> remedies;
    ImportAnswers answers;

    [[nodiscard]] bool hasWholeGames() const { return source == Source::Archive || source == Source::Undo; }
};

} // namespace remi
