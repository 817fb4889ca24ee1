#include "app/cli/command.h"
#include "app/cli/gamereport.h"
#include "app/cli/texttable.h"
#include "app/display/gametext.h"
#include "app/display/leaguetext.h"
#include "app/exchange/archive.h"
#include "app/exchange/leagueexport.h"
#include "model/base/jsonfield.h"
#include "model/base/words.h"
#include "model/players/names.h"

#include <QFileInfo>

namespace remi::cli {
namespace {

/// Starts from the named league, if there is one, and lets each option take the place of its own.
LeagueRules readLeagueRules(Context &context, const Arguments &arguments)
{
    const GameFilter filter = readFilter(context, arguments);
    LeagueRules rules;
    if (!arguments.operands.isEmpty())
        rules = orThrow(leagueNamed(context.store(), arguments.operands.first()));
    rules.kind = arguments.has("rules") ? filter.kind : rules.kind;
    rules.from = arguments.has("from") ? filter.from : rules.from;
    rules.to = arguments.has("to") ? filter.to : rules.to;
    if (const auto search = arguments.text("search")) {
        rules.search = *search;
        rules.terms.clear();
    }
    if (arguments.has("best"))
        rules.best = arguments.number("best");
    rules.name = arguments.text("save").value_or(rules.name);
    return rules;
}

Reply runLeague(Context &context, const Arguments &arguments)
{
    Progress progress;
    const Season season =
        orThrow(gatherSeason(context.store(), readLeagueRules(context, arguments), progress).result());
    const auto path = arguments.text("out");
    const QByteArray file =
        path ? orThrow(exportLeague(season, QFileInfo(*path).suffix().toLower(), progress).result()) : QByteArray();
    // Saving under another name makes a second league, and leaves the one that was named.
    const QString named = arguments.operands.value(0);
    const QString replaced = nameKey(named) == nameKey(season.rules.name) ? named : QString();
    if (arguments.has("save")) {
        orThrow(cleanName(season.rules.name));
        orThrow(checkLeagueNameIsFree(orThrow(keptLeagues(context.store())), season.rules.name, replaced));
    }
    QJsonObject json = leagueJson(season.league);
    if (path) {
        writeExport(context, *path, file);
        json["file"] = *path;
    }
    if (arguments.has("save"))
        orThrow(keepLeague(context.store(), season.rules, replaced));

    TextTable table(2);
    table.addRow(leagueHeadings());
    for (const LeaguePlayer &player : season.league.players)
        table.addRow(leagueCells(player));
    return {json,
            paragraphs({dotted({leagueTitle(season.rules), leagueScopeText(season.rules), leagueGamesText(season)}),
                        season.league.games.empty() ? "No finished game matches." : table.text(),
                        path ? QString("Wrote the table to %1.").arg(*path) : QString()})};
}

Reply runLeagues(Context &context, const Arguments & /*arguments*/)
{
    const std::vector<LeagueRules> leagues = orThrow(keptLeagues(context.store()));
    TextTable table(2);
    for (const LeagueRules &rules : leagues)
        table.addRow({rules.name, dotted({rules.kind, leagueScopeText(rules)})});
    return {jsonArray(leagues, leagueRulesJson),
            leagues.empty() ? "There are no leagues. “remi-cli league --save NAME” keeps one." : table.text()};
}

Reply runRemoveLeague(Context &context, const Arguments &arguments)
{
    const LeagueRules removed = orThrow(removeLeague(context.store(), arguments.operands.first()));
    return {leagueRulesJson(removed), QString("Removed %1. Its games stay.").arg(removed.name)};
}

} // namespace

Commands leagueCommands()
{
    std::vector<Option> options = filterOptions();
    options.insert(options.end(), {{"search", "TEXT", "Words from a name, a title or a note, or a month or a year."},
                                   {"best", "N", "Count only each player's N highest results."},
                                   {"save", "NAME", "Keep these choices as a league of that name."},
                                   {"out", "FILE", "Also write the table, as export does."}});
    return {
        {"league", "[NAME]", "Ranks the players by the points of their finished games.", options,
         "league --rules remi7 --from 2026-09-01 --best 6", runLeague},
        {"leagues", "", "Lists the leagues that have been kept.", {}, "leagues", runLeagues},
        {"leagues remove",
         "NAME",
         "Forgets a league, and keeps its games.",
         {},
         "leagues remove Autumn",
         runRemoveLeague},
    };
}

} // namespace remi::cli
