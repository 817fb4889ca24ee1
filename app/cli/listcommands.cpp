#include "app/cli/command.h"
#include "app/cli/gamejson.h"
#include "app/cli/texttable.h"
#include "app/display/gametext.h"
#include "app/display/paymentrows.h"
#include "app/service/gamelists.h"
#include "app/service/players.h"
#include "model/base/jsonfield.h"
#include "model/base/words.h"
#include "model/game/kind.h"
#include "model/money/ledger.h"
#include "model/players/league.h"

namespace remi::cli {
namespace {

Reply runGames(Context &context, const Arguments &arguments)
{
    GameFilter filter = readFilter(context, arguments);
    filter.search = arguments.text("search").value_or(QString());
    filter.inBin = arguments.has("bin");
    filter.limit = arguments.number("limit");
    if (filter.limit && *filter.limit < 0)
        refuse(ErrorCode::Usage, "--limit cannot be negative.");
    if (const auto name = arguments.text("player"))
        filter.player = orThrow(playerNamed(context.store(), *name)).id;

    QJsonArray json;
    TextTable table(5);
    table.addRow({"Id", "Date", "Game", "Players", "Status"});
    for (const GameView &view : orThrow(listGames(context.store(), filter))) {
        const Game &game = view.game;
        QJsonObject item = gameJson(view);
        item.remove("rounds");
        json.append(item);
        table.addRow(
            {QString::number(game.id), game.date.toString(Qt::ISODate),
             dotted({game.settings.title, gameText(game, view.state)}),
             game.mode() != Mode::OneTable ? game.tournament->title : namesOf(game, seatOrder(game)).join(", "),
             dotted({statusText(game, view.state), remarksText(game, view.state)})});
    }
    return {json, json.isEmpty() ? "There are no games. “remi-cli new” starts one." : table.text(),
            periodWarnings(filter)};
}

Reply runSettle(Context &context, const Arguments &arguments)
{
    std::vector<GameId> ids;
    for (int operand = 0; operand < arguments.operands.size(); ++operand)
        ids.push_back(arguments.numberAt(operand, "GAME"));
    std::optional<Money> value;
    if (const auto typed = arguments.text("value"))
        value = orThrow(parseChipValue(*typed));
    const Settlement settlement = orThrow(settleGames(context.store(), ids));
    const auto paymentJson = [&](const Payment &payment) {
        QJsonObject json{{"from", settlement.accounts[payment.from].name},
                         {"to", settlement.accounts[payment.to].name},
                         {"chips", payment.chips}};
        if (value)
            json["money"] = payment.chips * *value;
        return json;
    };
    for (const Payment &payment : value ? settlement.payments : std::vector<Payment>()) {
        if (static_cast<double>(payment.chips) * static_cast<double>(*value) > maxLedgerSize)
            refuse(ErrorCode::BadNumber,
                   Tr::tr("That is more money than Remi can add up. Lower the rate, or what a chip is worth."));
    }
    QJsonObject json{{"payments", jsonArray(settlement.payments, paymentJson)}};
    QStringList warnings;
    for (const QString &warning : settlement.warnings)
        warnings << warning + " “remi-cli owed” has what is still to pay.";
    if (!warnings.isEmpty())
        json["warnings"] = jsonArray(warnings);
    return {json, settlementText(settlement, value), warnings};
}

} // namespace

std::vector<Option> filterOptions()
{
    return {{"rules", "ID", "Only games by these rules; “tournament” for tournaments."},
            {"from", "YYYY-MM-DD", "From this day on."},
            {"to", "YYYY-MM-DD", "Up to this day."}};
}

GameFilter readFilter(Context &context, const Arguments &arguments)
{
    GameFilter filter{.kind = arguments.text("rules").value_or(QString()).toLower(),
                      .from = arguments.date("from"),
                      .to = arguments.date("to")};
    // A removed house rule still has its games.
    if (!filter.kind.isEmpty() && filter.kind != tournamentKind &&
        orThrow(listGames(context.store(), {.kind = filter.kind, .limit = 1})).empty())
        orThrow(rulesById(context.store(), rulesIdOf(filter.kind)));
    return filter;
}

QStringList periodWarnings(const GameFilter &filter)
{
    const Result<> period = checkPeriod(filter.from, filter.to);
    return period ? QStringList() : QStringList(period.error().message);
}

Commands listCommands()
{
    std::vector<Option> gamesOptions = filterOptions();
    gamesOptions.insert(gamesOptions.end(),
                        {{"player", "NAME", "Only this player's games."},
                         {"limit", "N", "At most N games."},
                         {"bin", "", "The games in the bin instead."},
                         {"search", "TEXT", "Words from a name, a title, a note or the rules' name."}});
    return {
        {"games", "", "Lists the games, newest first.", gamesOptions, "games --player John --limit 5", runGames},
        {"settle",
         "GAME...",
         "Lists the fewest payments that settle these games' chips.",
         {{"value", "AMOUNT", "What one chip is worth, such as 0.25."}},
         "settle 1 2 --value 0.05",
         runSettle},
    };
}

} // namespace remi::cli
