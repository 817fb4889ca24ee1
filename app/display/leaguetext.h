#pragma once

#include "app/service/leagues.h"

// These are the sentences about a league that the window, the command line and the exports share.

namespace remi {

/// Names a period, as in "2026", "December 2026" or "1 Sep – 31 Dec 2026". It is empty for all time.
[[nodiscard]] QString periodText(QDate from, QDate to);

/// Gives the league's name, or "League" if it has none.
[[nodiscard]] QString leagueTitle(const LeagueRules &rules);
/// Names what the league has chosen besides the kind of game, as in "2026 · best 6". It may be empty.
[[nodiscard]] QString leagueScopeText(const LeagueRules &rules);
/// Says what was counted, as in "12 games of Norwegian Remi".
[[nodiscard]] QString leagueGamesText(const Season &season);
/// Names the leaders, as in "Ingrid leads". It is empty for a league without games.
[[nodiscard]] QString leagueLeadersText(const League &league);
/// Gives the leaders' margin, as in "97 points, 2 ahead of Radu".
[[nodiscard]] QString leagueMarginText(const League &league);
[[nodiscard]] QString leaguePointsText();

/// Gives the headings of a league's table: rank, player, games, wins, points and share.
[[nodiscard]] QStringList leagueHeadings();
[[nodiscard]] QStringList leagueCells(const LeaguePlayer &player);

/// Gives the kind of game that has the most records among these players, or an empty text if there is none.
[[nodiscard]] QString mostPlayedKind(const Statistics &statistics);

} // namespace remi
