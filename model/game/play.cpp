#include "model/game/play.h"

#include "model/base/words.h"
#include "model/game/setup.h"
#include "model/tournament/seating.h"

namespace remi {
namespace {

Result<> checkInput(const Game &game, const RoundInput &input)
{
    Seats named;
    for (const Entry &entry : input.entries) {
        if (entry.seat < 0 || entry.seat >= countOf(game.seats))
            return fail(ErrorCode::UnknownPlayer, Tr::tr("That player is not in this game."));
        const QString &name = game.nameOf(entry.seat);
        if (contains(named, entry.seat))
            return fail(ErrorCode::RepeatedPlayer, Tr::tr("%1 is named twice.").arg(name));
        named.push_back(entry.seat);
        if (const auto checked = checkEntry(game.rules, entry); !checked)
            return fail(checked.error().code, name + ": " + checked.error().message);
    }
    if (input.pcr && !game.settings.hasChips())
        return fail(ErrorCode::NoChips, Tr::tr("This game is played without chips, so it has no PCR."));
    if (input.pcr && game.tournament)
        return fail(ErrorCode::BadSetting, Tr::tr("In a tournament every table plays at the ladder's PCR."));
    return input.pcr ? checkPcr(*input.pcr) : Result<>{};
}

Result<> checkEnoughPlayed(const Table &table)
{
    if (std::ranges::count_if(table.entries, &Entry::played) < 2)
        return fail(ErrorCode::TooFewPlaying, Tr::tr("At least two must play a round."));
    return {};
}

tl::unexpected<Error> notPlaying(const Game &game, SeatId seat, int round)
{
    return fail(ErrorCode::NotPlaying, Tr::tr("%1 is not in round %2.").arg(game.nameOf(seat), numberText(round)));
}

/// The index of the one table of a tournament's round at which all the named players sit.
Result<int> sharedTable(const Game &game, int number, const RoundInput &input)
{
    const Round &round = game.rounds[number - 1];
    const int index = tableIndexOf(round, input);
    for (const Entry &entry : input.entries) {
        const Table &table = round.tables[tableIndexOf(round, {.entries = {entry}})];
        if (!contains(seatsOf(table), entry.seat))
            return notPlaying(game, entry.seat, number);
        if (table.number != round.tables[index].number)
            return fail(ErrorCode::MixedTables,
                        Tr::tr("%1 is at table %2 and %3 at table %4. Enter one table at a time.")
                            .arg(game.nameOf(input.entries.front().seat), numberText(round.tables[index].number),
                                 game.nameOf(entry.seat), numberText(table.number)));
    }
    return index;
}

Result<> checkEveryoneEntered(const Game &game, const NextRound &next, const OpenTable &table, const RoundInput &input)
{
    for (const Entry &entry : input.entries) {
        // Someone who left a tournament table needs no entry, but may be said to have sat out.
        if (!contains(table.players, entry.seat) && (entry.played() || !game.tournament))
            return notPlaying(game, entry.seat, next.number);
        if (next.playOff && !entry.played())
            return fail(ErrorCode::MissingEntry,
                        Tr::tr("%1 cannot sit out: a play-off needs every contender.").arg(game.nameOf(entry.seat)));
    }
    Seats missing = table.players;
    std::erase_if(missing, [&](SeatId seat) { return findBy(input.entries, seat, &Entry::seat); });
    if (!missing.empty())
        return fail(ErrorCode::MissingEntry,
                    Tr::tr("There is no entry for %1. A blank is not a zero.").arg(listed(namesOf(game, missing))));
    return {};
}

std::optional<int> scoreIfPlayed(const Entry &entry)
{
    return entry.played() ? std::optional(entry.score()) : std::nullopt;
}

void replaceEntry(Entry &stored, Entry corrected)
{
    const auto former = scoreIfPlayed(stored);
    corrected.was = former == scoreIfPlayed(corrected) ? stored.was : FormerEntry{former};
    stored = corrected;
}

/// Makes room for a player whom an earlier correction brought back into this round.
Entry &addSeat(const Game &game, Table &table, SeatId seat)
{
    const auto after = std::ranges::find_if(
        table.entries, [&](const Entry &entry) { return game.seats[entry.seat].position > game.seats[seat].position; });
    return *table.entries.insert(after, {.seat = seat});
}

} // namespace

Result<> checkNotOver(const GameState &state)
{
    if (state.finished())
        return fail(ErrorCode::GameOver, Tr::tr("This game is over. Correct a round or undo to reopen it."));
    return {};
}

Result<> checkNotInBin(const Game &game)
{
    if (game.inBin)
        return fail(ErrorCode::GameInBin, Tr::tr("Game %1 is in the bin. Undo brings it back.").arg(game.id));
    return {};
}

int tableIndexOf(const Round &round, const RoundInput &input)
{
    for (int index = 0; index < countOf(round.tables) && !input.entries.empty(); ++index) {
        if (findBy(round.tables[index].entries, input.entries.front().seat, &Entry::seat))
            return index;
    }
    return 0;
}

Result<Game> withRound(Game game, const GameState &state, const RoundInput &input)
{
    REMI_TRY(checkNotOver(state));
    const NextRound &next = *state.next;
    if (input.number && *input.number != next.number)
        return fail(ErrorCode::WrongRound, Tr::tr("The next round is %1, not %2. Nothing was saved.")
                                               .arg(numberText(next.number), numberText(*input.number)));
    REMI_TRY(checkInput(game, input));
    const auto index = game.tournament ? sharedTable(game, next.number, input) : 0;
    REMI_TRY(index);
    const OpenTable &open = next.tables[*index];
    if (open.reported)
        return fail(ErrorCode::TableReported,
                    Tr::tr("Table %1 has reported round %2 already.").arg(open.number).arg(next.number));
    REMI_TRY(checkEveryoneEntered(game, next, open, input));

    if (!game.tournament)
        game.rounds.push_back({.pcr = input.pcr ? input.pcr : next.pcr, .tables = {Table{}}});
    Table &table = game.rounds.back().tables[*index];
    table.dealer = open.dealer;
    table.reported = true;
    for (const SeatId seat : open.players) {
        Entry *seated = findBy(table.entries, seat, &Entry::seat);
        (seated ? *seated : table.entries.emplace_back()) = *findBy(input.entries, seat, &Entry::seat);
    }
    REMI_TRY(checkEnoughPlayed(table));
    return game;
}

Result<Game> withCorrection(Game game, const GameState &state, const RoundInput &input)
{
    const int number = input.number.value_or(0);
    if (number < 1 || number > countOf(game.rounds))
        return fail(ErrorCode::UnknownRound, Tr::tr("Round %1 has not been played.").arg(numberText(number)));
    REMI_TRY(checkInput(game, input));

    if (game.tournament)
        REMI_TRY(sharedTable(game, number, input));

    Round &round = game.rounds[number - 1];
    const int index = tableIndexOf(round, input);
    Table &table = round.tables[index];
    if (!table.reported)
        return fail(ErrorCode::UnknownRound,
                    Tr::tr("Table %1 has not reported round %2.").arg(table.number).arg(number));
    for (const Entry &entry : input.entries) {
        if (Entry *stored = findBy(table.entries, entry.seat, &Entry::seat))
            replaceEntry(*stored, entry);
        else if (!contains(state.rounds[number - 1].tables[index].satOut, entry.seat))
            return notPlaying(game, entry.seat, number);
        else if (entry.played())
            replaceEntry(addSeat(game, table, entry.seat), entry);
    }
    REMI_TRY(checkEnoughPlayed(table));
    if (input.pcr)
        round.pcr = input.pcr;
    return withUnplayedRoundReseated(std::move(game), state);
}

Result<Game> withEarlyEnd(Game game, const GameState &state)
{
    REMI_TRY(checkNotOver(state));
    game.endedEarly = true;
    return game;
}

Result<Game> withNote(Game game, const QString &note)
{
    game.settings.note = note.trimmed();
    REMI_TRY(checkSettings(game.settings));
    return game;
}

} // namespace remi
