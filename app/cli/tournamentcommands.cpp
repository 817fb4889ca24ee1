#include "app/cli/command.h"
#include "app/cli/texttable.h"
#include "app/cli/tournamentreply.h"
#include "app/display/gametext.h"
#include "app/service/files.h"
#include "model/game/kind.h"
#include "model/players/names.h"

#include <QJsonArray>
#include <QRandomGenerator>

namespace remi::cli {
namespace {

constexpr qint64 maxPlayersFileBytes = 1024LL * 1024;

Reply runNewTournament(Context &context, const Arguments &arguments)
{
    GameSetup setup{.players = arguments.operands.mid(1), .settings = readSettings(arguments)};
    setup.settings.format = Format::KnockOut;
    setup.settings.goal = arguments.number("chips").value_or(defaultStack);
    const int seed = arguments.number("seed").value_or(QRandomGenerator::global()->bounded(maxSeed));
    setup.tournament = {arguments.operands.first(), seed};
    if (const auto path = arguments.text("players-file"))
        setup.players << need(namesInList(need(readTextFile(*path, maxPlayersFileBytes))));
    const QDate date = arguments.date("date");
    setup.rules = need(rulesById(context.store(), "remi500"));
    return gameReply(need(startGame(context.store(), setup, date)));
}

Reply runListTournaments(Context &context, const Arguments & /*arguments*/)
{
    QJsonArray json;
    TextTable table(4);
    table.addRow({"Id", "Date", "Title", "Status"});
    for (const GameView &view : need(listGames(context.store(), {.kind = tournamentKind}))) {
        QJsonObject item = tournamentJson(view);
        item.remove("rounds");
        json.append(item);
        table.addRow({QString::number(view.game.id), view.game.date.toString(Qt::ISODate), view.game.tournament->title,
                      statusText(view.game, view.state)});
    }
    return {json, json.isEmpty() ? "There are no tournaments. “remi-cli tournament new” starts one." : table.text()};
}

/// A tournament is a game, so its commands are a game's with a check that the id is a tournament's.
Command forTournament(const QString &name, const QString &summary, const QString &example)
{
    Commands all = gameCommands();
    for (const Commands &more : {roundCommands(), phoneCommands()})
        all.insert(all.end(), more.begin(), more.end());
    Command command = *findBy(all, name, &Command::name);
    command.name = "tournament " + name;
    command.operands.replace("GAME", "ID");
    command.summary = summary;
    command.example = command.name + ' ' + example;
    std::erase_if(command.options, [](const Option &option) { return option.name == "pcr" || option.name == "score"; });
    command.run = [run = command.run](Context &context, const Arguments &arguments) {
        const GameId id = arguments.numberAt(0, "ID");
        if (!need(viewGame(context.store(), id)).game.tournament)
            refuse(ErrorCode::UnknownGame, QString("Game %1 is not a tournament.").arg(id));
        return run(context, arguments);
    };
    return command;
}

} // namespace

Commands tournamentCommands()
{
    return {
        {"tournament new",
         "TITLE [PLAYER...]",
         "Starts a Remi 500 tournament. It draws 2 to 512 players to tables.",
         {{"players-file", "FILE", "More players, one name a line."},
          {"chips", "N", "The starting stack. Default: 1000."},
          {"pcr", "N[,N...]", "The ladder of rates. Default: 1,2,3,5,8 and so on to 8000."},
          {"level-rounds", "N", "Rounds on each step of the ladder. Default: 1."},
          {"prizes", "N[,N...]", "The prizes, first place first."},
          {"seed", "N", "The same seed and names give the same draw."},
          {"date", "YYYY-MM-DD", "The day it was played. Default: today."}},
         "tournament new \"Club night\" Ana Bo Cy Di Ed --prizes 60,40",
         runNewTournament},
        forTournament("round", "Saves one table's round. The names tell which table.", "1 Ana=80/0 Di=45/20"),
        forTournament("edit", "Corrects one table's entries. It lists the chips to hand back.", "1 1 Di=45/25"),
        forTournament("join", "Takes a late entry or a rebuy. They are seated in the next round.", "1 Fay"),
        forTournament("leave", "Takes a player and their stack out of play.", "1 Bo"),
        forTournament("end", "Ends it now. Those still in are placed by their chips.", "1"),
        forTournament("undo", "Takes back the last change.", "1"),
        forTournament("redo", "Makes an undone change again.", "1"),
        forTournament("show", "Prints the tables and the standings.", "1"),
        forTournament("serve", "Serves the page for phones until it is stopped.", "1"),
        {"tournament list", "", "Lists the tournaments, newest first.", {}, "tournament list", runListTournaments},
    };
}

} // namespace remi::cli
