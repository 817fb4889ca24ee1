#pragma once

#include "database/database.h"
#include "model/players/league.h"

#include <QLocale>

// These functions work out what the words of a search stand for.

namespace remi {

/// Gives a term for each word, which may be in a name, a title, a note or the name of the rules. Given any `languages`,
/// it may also be a year, or a month in one of them.
[[nodiscard]] std::vector<SearchTerm> searchTerms(Database &database, const QString &search,
                                                  const QList<QLocale> &languages);

/// Gives the terms for a league to keep. A word that stands for a period, a player or rules is looked for in titles and
/// notes only if some game has it there already.
[[nodiscard]] std::vector<SearchTerm> termsToKeep(Database &database, const QString &search);

/// Does the same for a league that was stored with no terms. Its search may be in any language, and never meant rules.
[[nodiscard]] std::vector<SearchTerm> termsOfOlderLeague(Database &database, const QString &search);

/// Finds the games whose title or note holds the word. SQL cannot do it, since SQLite folds the case of ASCII only.
[[nodiscard]] std::vector<GameId> gamesThatMention(Database &database, const QString &word);

} // namespace remi
