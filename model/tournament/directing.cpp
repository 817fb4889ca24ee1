#include "model/tournament/directing.h"

#include "model/base/words.h"
#include "model/game/play.h"
#include "model/game/roster.h"
#include "model/players/names.h"
#include "model/tournament/seating.h"

#include <ranges>
#include <span>

namespace remi {
namespace {

using Kind = RosterEvent::Kind;

std::span<Round> stageRounds(Game &game)
{
    return std::span(game.rounds).subspan(lastStageStart(game) - 1);
}

/// Gives the index of the last stage's table at which the player has a seat, even if they have left it.
std::optional<int> tableHolding(const Game &game, SeatId seat)
{
    const Round &round = game.rounds.back();
    const int index = tableIndexOf(round, {.entries = {{.seat = seat}}});
    return findBy(round.tables[index].entries, seat, &Entry::seat) ? std::optional(index) : std::nullopt;
}

Result<> checkUnplayed(const Game &game, int index)
{
    if (hasBegunToReport(game, index))
        return fail(ErrorCode::TableReported, Tr::tr("Table %1 has reported, so its seats stay as they are.")
                                                  .arg(game.rounds.back().tables[index].number));
    return {};
}

/// Gives the index of the table of a player who is free to go to another.
Result<int> tableToLeave(const Game &game, const GameState &state, SeatId seat)
{
    REMI_TRY(checkNotOver(game, state));
    const auto index = tableHolding(game, seat);
    if (!index || !state.standings[seat].isPlaying())
        return fail(ErrorCode::NotPlaying, Tr::tr("%1 has no seat just now.").arg(game.nameOf(seat)));
    REMI_TRY(checkUnplayed(game, *index));
    if (!tableOf(state, seat))
        return fail(ErrorCode::NotPlaying, Tr::tr("%1 has no seat just now.").arg(game.nameOf(seat)));
    return *index;
}

/// Takes the player from any table of the last stage, and gives them the last seat at this one.
void seatAt(Game &game, SeatId seat, int number)
{
    for (Round &round : stageRounds(game)) {
        for (Table &table : round.tables) {
            if (table.dealer == seat)
                table.dealer = nextSeat(seatsOf(table), seat, seatsOf(table));
            std::erase_if(table.entries, [&](const Entry &entry) { return entry.seat == seat; });
            if (table.number == number)
                table.entries.push_back({.seat = seat});
        }
        std::erase_if(round.tables, [](const Table &table) { return table.entries.empty(); });
    }
}

/// Nobody sits twice in one stage, and nobody comes back before they have gone.
bool isFreeToSitNow(const Game &game, SeatId seat)
{
    const auto index = tableHolding(game, seat);
    return !(index && hasBegunToReport(game, index)) &&
           std::ranges::none_of(game.events, [&](const RosterEvent &event) {
               return event.seat == seat && event.afterPlay && event.round >= lastStageStart(game);
           });
}

/// Seats the player at this table, or without one after this stage.
void addJoin(Game &game, SeatId seat, std::optional<int> table, bool returns)
{
    if (table)
        seatAt(game, seat, *table);
    game.events.push_back({Kind::Join, seat, table ? lastStageStart(game) : countOf(game.rounds), !table, {}, returns});
}

Result<> checkMayEnter(const Game &game, bool now)
{
    const Settings &settings = game.settings;
    const int stage = lastStage(game) + (now ? 0 : 1);
    if (settings.hasSittings() && stage > settings.sittings())
        return fail(ErrorCode::EntriesClosed,
                    Tr::tr("This is the last sitting, so a late entry needs a free seat now."));
    if (stage <= settings.club.entriesClose.value_or(stage))
        return {};
    return fail(ErrorCode::EntriesClosed,
                settings.club.entriesClose == lastStage(game)
                    ? Tr::tr("The entries are about to close, so a late entry needs a free seat now.")
                    : Tr::tr("The entries are closed."));
}

} // namespace

Result<Game> withMove(Game game, const GameState &state, SeatId seat, int table)
{
    const auto from = tableToLeave(game, state, seat);
    REMI_TRY(from);
    const OpenTable *to = findBy(state.next->tables, table, &OpenTable::number);
    if (!to)
        return fail(ErrorCode::BadSetting, Tr::tr("There is no table %1.").arg(table));
    if (contains(to->players, seat))
        return fail(ErrorCode::BadSetting,
                    Tr::tr("%1 is at table %2 already.").arg(game.nameOf(seat), numberText(table)));
    REMI_TRY(checkUnplayed(game, static_cast<int>(to - state.next->tables.data())));
    if (countOf(to->players) >= game.settings.club.tableSize)
        return fail(ErrorCode::TableFull, Tr::tr("Table %1 is full. Swap two players instead.").arg(table));
    if (to->players.empty())
        return fail(ErrorCode::TooFewPlaying, Tr::tr("Nobody is left at table %1.").arg(table));
    seatAt(game, seat, table);
    return game;
}

Result<Game> withSwap(Game game, const GameState &state, SeatId one, SeatId other)
{
    REMI_TRY(tableToLeave(game, state, one));
    REMI_TRY(tableToLeave(game, state, other));
    if (one == other)
        return fail(ErrorCode::RepeatedPlayer, Tr::tr("%1 is named twice.").arg(game.nameOf(one)));
    const auto swap = [&](SeatId &seat) { seat = seat == one ? other : seat == other ? one : seat; };
    for (Round &round : stageRounds(game)) {
        for (Table &table : round.tables) {
            swap(table.dealer);
            for (Entry &entry : table.entries)
                swap(entry.seat);
        }
    }
    return game;
}

Result<Game> withReturn(Game game, const GameState &state, SeatId seat)
{
    REMI_TRY(checkNotOver(game, state));
    if (state.standings.at(seat).presence != Presence::Left)
        return fail(ErrorCode::NotPlaying,
                    Tr::tr("%1 has not left, so there is nobody to bring back.").arg(game.nameOf(seat)));
    const auto leave = std::prev(std::ranges::find(game.events | std::views::reverse, seat, &RosterEvent::seat).base());
    const auto index = tableHolding(game, seat);
    const OpenTable *own = index ? &state.next->tables[*index] : nullptr;
    const bool seatIsFree = own && countOf(own->players) < game.settings.club.tableSize;
    const bool missedNothing =
        leave->round >= lastStageStart(game) &&
        (leave->afterPlay || (seatIsFree && !game.rounds[leave->round - 1].tables[*index].reported));
    if (missedNothing) {
        game.events.erase(leave);
    } else if (seatIsFree && !own->reported) {
        game.events.push_back({Kind::Join, seat, own->round, false, {}, true});
    } else {
        const std::vector<int> free =
            isFreeToSitNow(game, seat) ? tablesWithAFreeSeat(game, state) : std::vector<int>();
        addJoin(game, seat, free.empty() ? std::nullopt : std::optional(free.front()), true);
    }
    return game;
}

Result<Game> withLateEntry(Game game, const GameState &state, const QString &name, bool now)
{
    REMI_TRY(checkNotOver(game, state));
    const auto cleaned = cleanName(name);
    REMI_TRY(cleaned);
    const auto known = findSeat(game, *cleaned);
    if (known)
        REMI_TRY(checkMayJoinAgain(game, state, *known));
    if (known && game.settings.hasSittings())
        return withReturn(std::move(game), state, *known);
    if (!known && countOf(game.seats) >= maxEntrants)
        return fail(ErrorCode::PlayerCount, Tr::tr("A tournament takes %n player(s) at most.", nullptr, maxEntrants));
    REMI_TRY(checkMayEnter(game, now));
    const SeatId seat = known.value_or(countOf(game.seats));
    std::optional<int> table;
    if (now) {
        if (!isFreeToSitNow(game, seat))
            return fail(ErrorCode::TableReported,
                        Tr::tr("%1 has had a seat in this round, and can play the next.").arg(*cleaned));
        const std::vector<int> free = tablesWithAFreeSeat(game, state);
        if (free.empty())
            return fail(ErrorCode::TableFull, Tr::tr("No table that has yet to report has a free seat."));
        table = free.front();
    }
    // The position is the order of entry, which a rebuy does not change.
    if (!known)
        game.seats.push_back({{.name = *cleaned}, game.seats[seatOrder(game).back()].position + 1, true});
    addJoin(game, seat, table, false);
    return game;
}

std::vector<int> tablesWithAFreeSeat(const Game &game, const GameState &state)
{
    std::vector<std::pair<int, int>> sizesAndNumbers;
    for (int index = 0; state.next && index < countOf(state.next->tables); ++index) {
        const OpenTable &table = state.next->tables[index];
        const int size = countOf(table.players);
        if (size > 0 && size < game.settings.club.tableSize && !hasBegunToReport(game, index))
            sizesAndNumbers.emplace_back(size, table.number);
    }
    std::ranges::sort(sizesAndNumbers);
    std::vector<int> numbers;
    std::ranges::copy(sizesAndNumbers | std::views::values, std::back_inserter(numbers));
    return numbers;
}

std::vector<int> unreportedTables(const GameState &state)
{
    std::vector<int> numbers;
    for (int index = 0; state.next && index < countOf(state.next->tables); ++index) {
        if (!state.next->tables[index].reported)
            numbers.push_back(state.next->tables[index].number);
    }
    return numbers;
}

} // namespace remi
