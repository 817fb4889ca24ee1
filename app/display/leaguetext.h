#pragma once

#include "app/display/row.h"
#include "app/service/leagues.h"

// These are the sentences about a league that the window, the command line and the exports share.

namespace remi {

struct LeagueTexts {
    REMI_ROW(LeagueTexts)
    /// This names the period and the other choices, or says that there are none.
    REMI_FIELD(QString, scope)
    REMI_FIELD(QString, games)
    REMI_FIELD(QString, leaders)
    REMI_FIELD(QString, margin)
    REMI_FIELD(QString, points)
    REMI_FIELD(QList<QString>, headings)
};

/// `chosen` differs from the season's own rules while another season is being counted.
[[nodiscard]] LeagueTexts leagueTexts(const Season &season, const LeagueRules &chosen);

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
