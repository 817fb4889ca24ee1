#include "app/cli/command.h"
#include "app/cli/gamejson.h"
#include "app/cli/gametext.h"
#include "app/cli/texttable.h"
#include "model/describe.h"
#include "model/settle.h"

namespace remi::cli {
namespace {

Reply runGames(Context &context, const Arguments &arguments)
{
    GameFilter filter{.inBin = arguments.has("bin"), .limit = arguments.number("limit")};
    if (filter.limit && *filter.limit < 0)
        refuse(ErrorCode::Usage, "--limit cannot be negative.");
    if (const auto name = arguments.text("player"))
        filter.player = need(playerNamed(context.store(), *name)).id;

    QJsonArray json;
    TextTable table(5);
    table.addRow({"Id", "Date", "Game", "Players", "Status"});
    for (const GameView &view : need(listGames(context.store(), filter))) {
        const Game &game = view.game;
        QJsonObject item = gameJson(view);
        item.remove("rounds");
        json.append(item);
        const auto &next = view.state.next;
        table.addRow({QString::number(game.id), game.date.toString(Qt::ISODate), gameText(game),
                      namesOf(game, seatOrder(game)).join(", "),
                      next ? roundText(game, next->number, next->playOff) : winnersText(game, view.state)});
    }
    return {json, json.isEmpty() ? "There are no games. “remi-cli new” starts one." : table.text()};
}

Reply runSettle(Context &context, const Arguments &arguments)
{
    const GameId id = arguments.gameId();
    const GameView view = need(viewGame(context.store(), id));
    const std::vector<Payment> payments = settleGame(view.game, view.state);
    return {QJsonObject{{"payments", paymentsJson(view.game, payments)}},
            payments.empty() ? "Nobody owes anything." : paymentLines(view.game, "Chips to settle:", payments)};
}

} // namespace

Commands listCommands()
{
    return {
        {"games",
         "",
         "Lists the games, newest first.",
         {{"player", "NAME", "Only this player's games."},
          {"limit", "N", "At most N games."},
          {"bin", "", "The games in the bin instead."}},
         "games --player John --limit 5",
         runGames},
        {"settle", "GAME", "Lists the fewest payments that settle the chips won and lost.", {}, "settle 1", runSettle},
    };
}

} // namespace remi::cli
