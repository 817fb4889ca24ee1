#include "model/game/roster.h"

#include "model/base/words.h"
#include "model/game/play.h"
#include "model/players/names.h"

namespace remi {
namespace {

Result<> checkRoom(const Game &game, const GameState &state, bool needsNewSeat)
{
    if (game.tournament && needsNewSeat && countOf(game.seats) >= maxEntrants)
        return fail(ErrorCode::PlayerCount, Tr::tr("A tournament takes %n player(s) at most.", nullptr, maxEntrants));
    if (!game.tournament && countOf(state.next->tables.front().players) >= game.rules.maxPlayers)
        return fail(
            ErrorCode::PlayerCount,
            Tr::tr("%1 takes %n player(s) at most.", nullptr, game.rules.maxPlayers).arg(displayName(game.rules)));
    if (state.next->playOff)
        return fail(ErrorCode::NotPlaying, Tr::tr("Nobody can join during a play-off."));
    return {};
}

} // namespace

Result<Game> withJoin(Game game, const GameState &state, const QString &name, std::optional<int> score)
{
    REMI_TRY(checkNotOver(state));
    const auto cleaned = cleanName(name);
    REMI_TRY(cleaned);
    if (score && (*score < -maxEntry || *score > maxEntry))
        return fail(ErrorCode::BadNumber,
                    Tr::tr("A starting score must be from %1 to %2.").arg(numberText(-maxEntry), numberText(maxEntry)));
    const auto known = findSeat(game, *cleaned);
    if (known && state.standings[*known].isPlaying())
        return fail(ErrorCode::RepeatedPlayer,
                    Tr::tr("%1 is still playing, and so cannot join.").arg(game.nameOf(*known)));
    REMI_TRY(checkRoom(game, state, !known));

    const int lastPosition = game.seats[seatOrder(game).back()].position;
    const SeatId seat = known.value_or(countOf(game.seats));
    if (!known)
        game.seats.push_back({.player = {.name = *cleaned}, .joinedLate = true});
    // In a tournament the position is the order of entry, which a rebuy does not change.
    if (!known || !game.tournament)
        game.seats[seat].position = lastPosition + 1;
    game.events.push_back({RosterEvent::Kind::Join, seat, state.next->number, game.tournament.has_value(), score});
    return game;
}

Result<Game> withLeave(Game game, const GameState &state, SeatId seat)
{
    REMI_TRY(checkNotOver(state));
    const Standing &player = state.standings.at(seat);
    if (!player.isPlaying() && player.presence != Presence::OutOfPlayOff)
        return fail(ErrorCode::NotPlaying, Tr::tr("%1 is out already.").arg(game.nameOf(seat)));
    const bool stillToPlay = std::ranges::any_of(
        state.next->tables, [&](const OpenTable &table) { return !table.reported && contains(table.players, seat); });
    game.events.push_back({RosterEvent::Kind::Leave, seat, state.next->number, game.tournament && !stillToPlay});
    return game;
}

Result<Game> withSeatOrder(Game game, const GameState &state, const Seats &order)
{
    REMI_TRY(checkNotOver(state));
    if (game.tournament)
        return fail(ErrorCode::BadSetting, Tr::tr("In a tournament Remi does the seating."));
    const Seats &players = state.next->tables.front().players;
    if (!std::ranges::is_permutation(order, players))
        return fail(ErrorCode::PlayerCount,
                    Tr::tr("Name each of %1 once, in the new order.").arg(listed(namesOf(game, players))));
    const std::vector<Seat> before = game.seats;
    for (int index = 0; index < countOf(order); ++index)
        game.seats[order[index]].position = before[players[index]].position;
    return game;
}

} // namespace remi
