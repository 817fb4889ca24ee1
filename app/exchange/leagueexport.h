#pragma once

#include "app/service/leagues.h"

#include <QJsonObject>

namespace remi {

/// Gives the league as the command line prints it, and as its JSON export holds it.
[[nodiscard]] QJsonObject leagueJson(const League &league);

/// Makes a file of the league's table, in any of the formats that exportGames() takes.
Task<QByteArray> exportLeague(const Season &season, const QString &format, Progress &progress);

} // namespace remi
