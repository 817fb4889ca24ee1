#include "app/cli/command.h"

namespace remi::cli {
namespace {

const QString entryHelp = "An ENTRY is MELDED/HAND or a bare score in Remi 500, and the hand in Norwegian Remi.\n"
                          "Any number may be a sum, as in Ana=31+15/10+5. Ana=skip sits her out.";

/// A name may hold '=', so the last one splits.
std::pair<SeatId, QString> splitAssignment(const Game &game, const QString &word)
{
    const qsizetype split = word.lastIndexOf('=');
    if (split < 0)
        refuse(ErrorCode::Usage, QString("“%1” has no “=”. Write each entry as NAME=ENTRY, such as Ana=35.").arg(word));
    return {need(findSeat(game, word.left(split))), word.mid(split + 1)};
}

RoundInput readInput(const Game &game, const QStringList &words, const Arguments &arguments)
{
    RoundInput input{.pcr = arguments.number("pcr")};
    for (const QString &word : words) {
        const auto [seat, typed] = splitAssignment(game, word);
        const auto entry = parseEntry(game.rules, seat, typed);
        if (!entry)
            refuse(entry.error().code, game.nameOf(seat) + ": " + entry.error().message);
        input.entries.push_back(*entry);
    }
    return input;
}

Reply runRound(Context &context, const Arguments &arguments)
{
    const GameId id = arguments.gameId();
    const Game game = need(viewGame(context.store(), id)).game;
    RoundInput input = readInput(game, arguments.operands.mid(1), arguments);
    input.number = arguments.number("number");
    const GameView view = need(saveRound(context.store(), {id}, input));
    if (!game.tournament)
        return gameReply(view);
    const int index = tableIndexOf(view.game.rounds[view.savedRound - 1], input);
    return replyWithPayments(view, "payments",
                             "This table's payments:", view.state.rounds[view.savedRound - 1].tables[index].payments);
}

Reply runEdit(Context &context, const Arguments &arguments)
{
    const GameId id = arguments.gameId();
    const int number = arguments.numberAt(1, "ROUND");
    if (arguments.operands.size() == 2 && !arguments.has("pcr"))
        refuse(ErrorCode::Usage, "There is nothing to correct. Give NAME=ENTRY or --pcr.");
    const Game game = need(viewGame(context.store(), id)).game;
    RoundInput input = readInput(game, arguments.operands.mid(2), arguments);
    input.number = number;
    return correctionReply(need(correctRound(context.store(), {id}, input)));
}

} // namespace

Commands roundCommands()
{
    const Option pcr{"pcr", "N", "The rate for this round alone."};
    return {
        {"round",
         "GAME NAME=ENTRY...",
         "Saves the next round. Everyone who is in needs an entry.\n" + entryHelp,
         {pcr, {"number", "N", "Refuse unless the next round is N, so that a repeat saves nothing twice."}},
         "round 1 John=100/0 David=85/15 Bob=60",
         runRound},
        {"edit",
         "GAME ROUND [NAME=ENTRY...]",
         "Corrects the named entries. It lists the chips to hand back.\n" + entryHelp,
         {pcr},
         "edit 1 1 David=85/25",
         runEdit},
    };
}

} // namespace remi::cli
