#include "model/game/game.h"

#include "model/base/words.h"
#include "model/players/names.h"

#include <numeric>

namespace remi {

int firstRoundToCome(const Game &game)
{
    int number = countOf(game.rounds) + 1;
    while (number > lastStageStart(game) && number > 1 &&
           std::ranges::none_of(game.rounds[number - 2].tables, &Table::reported))
        --number;
    return number;
}

Seats seatOrder(const Game &game)
{
    Seats order(game.seats.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](SeatId seat) { return game.seats[seat].position; });
    return order;
}

Seats seatsOf(const Table &table)
{
    Seats seats;
    seats.reserve(table.entries.size());
    for (const Entry &entry : table.entries)
        seats.push_back(entry.seat);
    return seats;
}

QStringList namesOf(const Game &game, const Seats &seats)
{
    return mapped<QStringList>(seats, [&](const SeatId seat) { return game.nameOf(seat); });
}

Result<SeatId> findSeat(const Game &game, const QString &name)
{
    const QString key = nameKey(name);
    for (SeatId seat = 0; seat < countOf(game.seats); ++seat) {
        if (nameKey(game.nameOf(seat)) == key)
            return seat;
    }
    return fail(ErrorCode::UnknownPlayer, Tr::tr("Nobody called “%1” is in this game.").arg(name));
}

SeatId nextSeat(const Seats &order, SeatId seat, const Seats &candidates)
{
    const int start = indexOf(order, seat);
    for (int step = 1; step <= countOf(order); ++step) {
        const SeatId next = order[(start + step) % countOf(order)];
        if (contains(candidates, next))
            return next;
    }
    return seat;
}

std::vector<int> seatColours(const std::vector<Seat> &seats)
{
    constexpr int unassigned = -1;
    std::vector<int> colours;
    for (const Seat &seat : seats)
        colours.push_back(contains(colours, seat.player.colour) ? unassigned : seat.player.colour);
    for (int seat = 0; seat < countOf(seats); ++seat) {
        if (colours[seat] != unassigned)
            continue;
        int free = 0;
        while (free < colourCount && contains(colours, free))
            ++free;
        colours[seat] = free < colourCount ? free : seats[seat].player.colour;
    }
    return colours;
}

} // namespace remi
