#include "app/cli/command.h"
#include "app/service/sharing.h"

namespace remi::cli {
namespace {

const QString entryHelp =
    "An ENTRY is MELDED/HAND or a bare score in Remi 500, the hand in Norwegian Remi, or plain points.\n"
    "Any number may be a sum, as in Ana=31+15/10+5. Ana=skip sits her out,\n"
    "and Ana=none says that she never laid down, where the rules have a score for that.";

std::pair<SeatId, QString> seatAssignment(const Game &game, const QString &word)
{
    const auto [name, value] = splitAssignment(word);
    return {orThrow(findSeat(game, name)), value};
}

RoundInput readInput(const Game &game, const QStringList &words, const Arguments &arguments)
{
    return {.entries = readEntries(game, words), .pcr = arguments.number("pcr"), .doubled = readDoubling(arguments)};
}

/// Sets each player's bonus to the sum of their --adjust options. `stored` gives the entry that is being corrected.
void readAdjustments(const Game &game, const Arguments &arguments, RoundInput &input,
                     const std::function<const Entry *(SeatId)> &stored)
{
    for (Entry &entry : input.entries) {
        if (const Entry *earlier = stored(entry.seat); earlier && entry.played())
            entry.adjust = earlier->adjust;
    }
    Seats adjusted;
    for (const QString &word : arguments.texts("adjust")) {
        const auto [seat, typed] = seatAssignment(game, word);
        if (!findBy(input.entries, seat, &Entry::seat) && stored(seat))
            input.entries.push_back(*stored(seat));
        Entry *entry = findBy(input.entries, seat, &Entry::seat);
        if (!entry)
            refuse(ErrorCode::MissingEntry,
                   QString("%1 has a bonus but no entry in that round.").arg(game.nameOf(seat)));
        entry->adjust = (contains(adjusted, seat) ? entry->adjust : 0) + orThrow(parseSum(typed, Sign::Any));
        adjusted.push_back(seat);
    }
}

const Entry *storedEntry(const Game &game, int number, SeatId seat)
{
    if (number < 1 || number > countOf(game.rounds))
        return nullptr;
    const Round &round = game.rounds[number - 1];
    return findBy(round.tables[tableIndexOf(round, {.entries = {{.seat = seat}}})].entries, seat, &Entry::seat);
}

Reply runRound(Context &context, const Arguments &arguments)
{
    const GameId id = arguments.gameId();
    const Game game = orThrow(viewGame(context.store(), id)).game;
    RoundInput input = readInput(game, arguments.operands.mid(1), arguments);
    readAdjustments(game, arguments, input, [](SeatId) { return nullptr; });
    input.number = arguments.number("number");
    auto saved = saveRound(context.store(), {id}, input);
    if (!saved && saved.error().code == ErrorCode::MissingEntry && findShare(context.store(), id))
        saved.error().message +=
            QString(" “remi-cli phones save %1 NAME=ENTRY” adds to what phones have sent.").arg(id);
    const GameView view = orThrow(std::move(saved));
    if (game.mode() == Mode::OneTable)
        return gameReply(view);
    const int index = tableIndexOf(view.game.rounds[view.savedRound - 1], input);
    return replyWithPayments(view, "payments",
                             "This table's payments:", view.state.rounds[view.savedRound - 1].tables[index].payments);
}

Reply runEdit(Context &context, const Arguments &arguments)
{
    const GameId id = arguments.gameId();
    const int number = arguments.numberAt(1, "ROUND");
    if (arguments.operands.size() == 2 && !arguments.has("pcr") && !arguments.has("adjust") && !readDoubling(arguments))
        refuse(ErrorCode::Usage,
               "There is nothing to correct. Give NAME=ENTRY, --pcr, --adjust, --double or --single.");
    const GameView view = orThrow(viewGame(context.store(), id));
    RoundInput input = readInput(view.game, arguments.operands.mid(2), arguments);
    readAdjustments(view.game, arguments, input, [&](SeatId seat) { return storedEntry(view.game, number, seat); });
    input.number = number;
    input.keepSeats = arguments.has("keep-seats");
    return correctionReply(orThrow(correctRound(context.store(), asSeen(view), input)));
}

} // namespace

std::pair<QString, QString> splitAssignment(const QString &word)
{
    const qsizetype split = word.lastIndexOf('=');
    if (split < 0)
        refuse(ErrorCode::Usage, QString("“%1” has no “=”. Write each entry as NAME=ENTRY, such as Ana=35.").arg(word));
    return {word.left(split), word.mid(split + 1)};
}

std::vector<Option> doublingOptions()
{
    return {{"double", "", "Every score of the round counts twice."},
            {"single", "", "The round is not doubled, whatever the rules say."}};
}

std::optional<bool> readDoubling(const Arguments &arguments)
{
    if (arguments.has("double") && arguments.has("single"))
        refuse(ErrorCode::Usage, "Give --double or --single, not both.");
    return arguments.has("double") || arguments.has("single") ? std::optional(arguments.has("double")) : std::nullopt;
}

std::vector<Entry> readEntries(const Game &game, const QStringList &words)
{
    std::vector<Entry> entries;
    for (const QString &word : words) {
        const auto [seat, typed] = seatAssignment(game, word);
        const auto entry = parseEntry(game.rules, seat, typed);
        if (!entry)
            refuse(entry.error().code, game.nameOf(seat) + ": " + entry.error().message);
        entries.push_back(*entry);
    }
    return entries;
}

Commands roundCommands()
{
    std::vector<Option> editOptions = doublingOptions();
    editOptions.insert(editOptions.begin(),
                       {{"pcr", "N", "The rate for this round alone."},
                        {"adjust", "NAME=N", "A signed bonus on that entry. It can be repeated.", true}});
    std::vector<Option> roundOptions = editOptions;
    editOptions.push_back({"keep-seats", "", "In a tournament, leave the current seating as it is."});
    roundOptions.push_back({"number", "N", "Refuse unless the next round is N, so that a repeat saves nothing twice."});
    return {
        {"round", "GAME NAME=ENTRY...", "Saves the next round. Everyone who is in needs an entry.\n" + entryHelp,
         roundOptions, "round 1 John=100/0 David=85/15 Bob=60", runRound},
        {"edit", "GAME ROUND [NAME=ENTRY...]",
         "Corrects the named entries. It lists the chips to hand back.\n" + entryHelp, editOptions,
         "edit 1 1 David=85/25", runEdit},
    };
}

} // namespace remi::cli
