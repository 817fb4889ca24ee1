#include "app/display/leaguetext.h"

#include "app/display/gametext.h"
#include "model/base/words.h"
#include "model/game/kind.h"

namespace remi {

LeagueTexts leagueTexts(const Season &season, const LeagueRules &chosen)
{
    const QString scope = leagueScopeText(chosen);
    return {.scope = scope.isEmpty() ? Tr::tr("All time") : scope,
            .games = season.league.games.empty() ? QString() : leagueGamesText(season),
            .leaders = leagueLeadersText(season.league),
            .margin = leagueMarginText(season.league),
            .points = leaguePointsText(),
            .headings = leagueHeadings()};
}

QString periodText(QDate from, QDate to)
{
    if (!from.isValid())
        return to.isValid() ? Tr::tr("Until %1").arg(dateText(to)) : QString();
    if (!to.isValid())
        return Tr::tr("From %1").arg(dateText(from));
    if (from.dayOfYear() == 1 && to.dayOfYear() == to.daysInYear())
        return QString::number(from.year()) + (to.year() == from.year() ? QString() : "–" + QString::number(to.year()));
    if (from.day() == 1 && to == from.addMonths(1).addDays(-1))
        return monthText(from);
    return dateText(from, from.year() == to.year() ? Year::LeftOut : Year::Shown) + " – " + dateText(to);
}

QString leagueTitle(const LeagueRules &rules)
{
    return rules.name.isEmpty() ? Tr::tr("League") : rules.name;
}

QString leagueScopeText(const LeagueRules &rules)
{
    return dotted({periodText(rules.from, rules.to),
                   rules.search.isEmpty() ? QString() : Tr::tr("“%1”").arg(rules.search),
                   rules.best ? Tr::tr("Best %1", "results that count").arg(*rules.best) : QString()});
}

QString leagueGamesText(const Season &season)
{
    const int games = countOf(season.league.games);
    std::map<QString, QString> kinds;
    for (const auto &[id, player] : season.statistics) {
        for (const auto &[kind, record] : player.records)
            kinds[kind] = record.rulesName;
    }
    if (kinds.size() != 1)
        return Tr::tr("%n game(s)", nullptr, games);
    return kinds.contains(tournamentKind) ? Tr::tr("%n club night(s)", nullptr, games)
                                          : Tr::tr("%n game(s) of %1", nullptr, games).arg(kinds.begin()->second);
}

QString leagueLeadersText(const League &league)
{
    constexpr int namesInFull = 3;
    QStringList names;
    for (const LeaguePlayer &player : league.players) {
        if (player.rank == 1)
            names << player.player.name;
    }
    if (names.size() > namesInFull)
        return Tr::tr("%n player(s) lead", nullptr, countOf(names));
    return names.isEmpty() ? QString()
                           : (names.size() == 1 ? Tr::tr("%1 leads") : Tr::tr("%1 lead")).arg(listed(names));
}

QString leagueMarginText(const League &league)
{
    if (league.players.empty())
        return {};
    const int points = league.players.front().points;
    const auto next = std::ranges::find_if(league.players, [](const LeaguePlayer &player) { return player.rank > 1; });
    if (next == league.players.end())
        return pointsText(points);
    if (next->points == points)
        return Tr::tr("%1, and more wins than %2").arg(pointsText(points), next->player.name);
    return Tr::tr("%1, %2 ahead of %3").arg(pointsText(points), numberText(points - next->points), next->player.name);
}

QString leaguePointsText()
{
    return Tr::tr("2 points for each player you finish ahead of, 1 for level");
}

QStringList leagueHeadings()
{
    return {Tr::tr("Place"),
            Tr::tr("Player"),
            Tr::tr("Games"),
            Tr::tr("Wins", "games won"),
            Tr::tr("Points", "in a league"),
            Tr::tr("Of max", "a share of the most points")};
}

QStringList leagueCells(const LeaguePlayer &player)
{
    return {numberText(player.rank), player.player.name,        numberText(countOf(player.results)),
            numberText(player.wins), numberText(player.points), percentText(player.share())};
}

QString mostPlayedKind(const Statistics &statistics)
{
    std::map<QString, int> games;
    for (const auto &[id, player] : statistics) {
        for (const auto &[kind, record] : player.records)
            games[kind] += record.total.count;
    }
    const auto most = std::ranges::max_element(games, {}, [](const auto &kind) { return kind.second; });
    return most == games.end() ? QString() : most->first;
}

} // namespace remi
