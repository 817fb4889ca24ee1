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

/// Opens a table for the latecomers who wait for the next sitting, once there are enough of them.
Game withTableForLatecomers(Game game, const GameState &state)
{
    std::vector<RosterEvent *> waiting;
    for (RosterEvent &event : game.events) {
        const auto isOwnAfterPlay = [&](const RosterEvent &other) {
            return other.seat == event.seat && other.afterPlay && other.round == countOf(game.rounds);
        };
        if (event.kind == Kind::Join && isOwnAfterPlay(event) && !tableHolding(game, event.seat) &&
            std::ranges::count_if(game.events, isOwnAfterPlay) == 1)
            waiting.push_back(&event);
    }
    if (countOf(waiting) < std::max(2, game.rules.minPlayers))
        return game;
    // The one who has just asked for a seat is the last, and must get one.
    const int spare = std::max(0, countOf(waiting) - game.settings.club.tableSize);
    waiting.erase(waiting.end() - 1 - spare, waiting.end() - 1);
    Table table{.number = state.next->tables.back().number + 1, .dealer = waiting.front()->seat};
    for (RosterEvent *join : waiting) {
        table.entries.push_back({.seat = join->seat});
        join->round = lastStageStart(game);
        join->afterPlay = false;
    }
    for (Round &round : stageRounds(game))
        round.tables.push_back(table);
    return game;
}

bool hasEnteredAScore(const Game &game, SeatId seat)
{
    return std::ranges::any_of(game.rounds, [&](const Round &round) {
        const Entry *entry =
            findBy(round.tables[tableIndexOf(round, {.entries = {{.seat = seat}}})].entries, seat, &Entry::seat);
        return entry && entry->played();
    });
}

Result<> checkMayEnter(const Game &game, bool now)
{
    const Settings &settings = game.settings;
    const int stage = lastStage(game) + (now ? 0 : 1);
    if (game.mode() == Mode::Sittings && stage > settings.sittings())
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

Game withLeaveOfNight(Game game, const GameState &state, SeatId seat)
{
    const OpenTable *table = tableOf(state, seat);
    // Someone with a bye keeps it if they go home, unless they have not turned up at all.
    const bool isANoShow = hasBye(state, seat) && !hasBegunToReport(game) && !hasEnteredAScore(game, seat);
    if (!table || (table->reported && !isANoShow)) {
        game.events.push_back({Kind::Leave, seat, countOf(game.rounds), true});
        return game;
    }
    const int round = isANoShow ? lastStageStart(game) : table->round;
    game.events.push_back({Kind::Leave, seat, round});
    // Two who would each have a bye play each other.
    if (game.mode() == Mode::Sittings && round == lastStageStart(game) && table->players.size() == 2) {
        const auto isAlone = [](const OpenTable &other) { return other.idle && other.players.size() == 1; };
        const OpenTable *alone = findBy(state.next->tables, true, isAlone);
        if (alone && state.standings[alone->players.front()].isPlaying())
            seatAt(game, alone->players.front(), table->number);
    }
    return game;
}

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
    if (!contains(tablesWithAFreeSeat(game, state), table))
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
    if (known && (game.mode() == Mode::Sittings || state.standings[*known].isWithdrawn()))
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
        if (free.empty() && game.mode() == Mode::KnockOut)
            return fail(ErrorCode::TableFull, Tr::tr("No table that has yet to report has a free seat."));
        if (!free.empty())
            table = free.front();
    }
    // The position is the order of entry, which a rebuy does not change.
    if (!known)
        game.seats.push_back({{.name = *cleaned}, game.seats[seatOrder(game).back()].position + 1, true});
    addJoin(game, seat, table, false);
    return now && !table ? withTableForLatecomers(std::move(game), state) : game;
}

std::vector<int> tablesWithAFreeSeat(const Game &game, const GameState &state)
{
    std::vector<std::pair<int, int>> sizesAndNumbers;
    for (int index = 0; state.next && index < countOf(state.next->tables); ++index) {
        const OpenTable &table = state.next->tables[index];
        const int size = countOf(table.players);
        // Someone who has a bye may have gone home with it.
        const auto isThere = [&](SeatId seat) { return state.standings[seat].isPlaying(); };
        if (std::ranges::any_of(table.players, isThere) && size < game.settings.club.tableSize &&
            !hasBegunToReport(game, index))
            sizesAndNumbers.emplace_back(size, table.number);
    }
    std::ranges::sort(sizesAndNumbers);
    std::vector<int> numbers;
    std::ranges::copy(sizesAndNumbers | std::views::values, std::back_inserter(numbers));
    return numbers;
}

std::vector<int> tablesToMoveTo(const Game &game, const GameState &state, SeatId seat)
{
    if (!tableToLeave(game, state, seat))
        return {};
    std::vector<int> numbers = tablesWithAFreeSeat(game, state);
    std::erase(numbers, tableOf(state, seat)->number);
    std::ranges::sort(numbers);
    return numbers;
}

Seats playersToSwapWith(const Game &game, const GameState &state, SeatId seat)
{
    const auto own = tableToLeave(game, state, seat);
    Seats others;
    for (int index = 0; own && index < countOf(state.next->tables); ++index) {
        if (index != *own && !hasBegunToReport(game, index))
            std::ranges::copy_if(state.next->tables[index].players, std::back_inserter(others),
                                 [&](SeatId other) { return state.standings[other].isPlaying(); });
    }
    return others;
}

bool entriesAreOpen(const Game &game)
{
    return checkMayEnter(game, true).has_value();
}

bool mayEnterNow(const Game &game, const GameState &state)
{
    return entriesAreOpen(game) && (game.mode() == Mode::Sittings || !tablesWithAFreeSeat(game, state).empty());
}

bool mayRebuy(const Game &game, const GameState &state, SeatId seat, bool now)
{
    const Standing &player = state.standings[seat];
    if (game.mode() != Mode::KnockOut || state.finished() || player.isPlaying() || player.isWithdrawn())
        return false;
    return now ? mayEnterNow(game, state) && isFreeToSitNow(game, seat) : checkMayEnter(game, false).has_value();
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
