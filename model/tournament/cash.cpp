#include "model/tournament/cash.h"

#include "model/game/places.h"

#include <numeric>
#include <ranges>

namespace remi {
namespace {

/// Counts each seat's rebuys.
std::vector<int> rebuysBySeat(const Game &game, const GameState &state)
{
    std::vector<int> rebuys(game.seats.size());
    for (const RosterEvent &event : game.events)
        rebuys[event.seat] += event.kind == RosterEvent::Kind::Join && !event.returns ? 1 : 0;
    // A latecomer's first join is their buy-in.
    for (SeatId seat = 0; seat < countOf(rebuys); ++seat)
        rebuys[seat] =
            state.standings[seat].isWithdrawn() ? 0 : std::max(0, rebuys[seat] - (game.seats[seat].joinedLate ? 1 : 0));
    return rebuys;
}

/// A night may be stored with one tick for all the buy-ins, or all the rebuys. It goes to the players in their order
/// of entry, and what is left over to the last of them.
void shareOutTick(std::vector<BoxLine> &lines, BoxLine::Kind kind, qint64 sum)
{
    BoxLine *last = nullptr;
    for (BoxLine &line : lines) {
        if (line.kind != kind)
            continue;
        const qint64 part = std::min(sum, std::max(qint64{0}, line.due - line.ticked));
        line.ticked += part;
        sum -= part;
        last = !last || line.due > 0 ? &line : last;
    }
    if (last)
        last->ticked += sum;
}

} // namespace

Cash cashFor(const Settings &settings, int entrants, int rebuys, int placesHeld)
{
    const ClubSettings &club = settings.club;
    Cash cash{qint64{club.buyIn} * entrants, rebuys, qint64{club.rebuyPrice.value_or(club.buyIn)} * rebuys};
    if (!settings.prizes.empty()) {
        std::ranges::copy(settings.prizes | std::views::take(placesHeld), std::back_inserter(cash.prizes));
        cash.pool = std::reduce(cash.prizes.begin(), cash.prizes.end());
        cash.club = cash.paidIn() - cash.pool;
        return cash;
    }
    cash.club = cash.paidIn() * club.clubShare / 100;
    cash.pool = cash.paidIn() - cash.club;
    cash.prizes = {cash.pool};
    for (int place = 1; place < std::min(countOf(club.prizeShares), placesHeld); ++place) {
        cash.prizes.push_back(cash.pool * club.prizeShares[place] / 100);
        cash.prizes.front() -= cash.prizes.back();
    }
    return cash;
}

std::optional<Cash> cashOf(const Game &game, const GameState &state)
{
    if (game.mode() == Mode::OneTable || !game.settings.club.takesMoney())
        return std::nullopt;
    if (state.finished() && state.roundsCounted == 0)
        return Cash();
    const std::vector<int> rebuys = rebuysBySeat(game, state);
    const auto held =
        std::ranges::count_if(state.standings, [&](const Standing &one) { return canWinAPrize(state, one); });
    return cashFor(game.settings, entrantCount(state), std::reduce(rebuys.begin(), rebuys.end()),
                   static_cast<int>(held));
}

std::vector<BoxLine> boxLines(const Game &game, const GameState &state)
{
    const ClubSettings &club = game.settings.club;
    const auto tickOf = [&](const QString &key) { return club.ticked.contains(key) ? club.ticked.at(key) : 0; };
    std::vector<BoxLine> lines;
    const auto add = [&](BoxLine::Kind kind, const QString &key, qint64 due, SeatId seat = 0) {
        lines.push_back({kind, seat, key, due, tickOf(key)});
    };
    const Cash cash = state.cash.value_or(Cash());
    const std::vector<int> rebuys = rebuysBySeat(game, state);
    for (SeatId seat = 0; seat < countOf(game.seats); ++seat) {
        const Standing &player = state.standings[seat];
        const bool pays = cash.paidIn() > 0 && !player.isWithdrawn();
        const QString number = QString::number(seat);
        add(BoxLine::Kind::BuyIn, "buy-in-" + number, pays ? club.buyIn : 0, seat);
        add(BoxLine::Kind::Rebuys, "rebuys-" + number,
            pays ? qint64{rebuys[seat]} * club.rebuyPrice.value_or(club.buyIn) : 0, seat);
        add(BoxLine::Kind::Prize, "prize-" + number, player.prize, seat);
    }
    add(BoxLine::Kind::Club, "club", cash.club);
    shareOutTick(lines, BoxLine::Kind::BuyIn, tickOf("buy-ins"));
    shareOutTick(lines, BoxLine::Kind::Rebuys, tickOf("rebuys"));
    std::erase_if(lines, [](const BoxLine &line) { return line.due == 0 && line.ticked == 0; });
    return lines;
}

qint64 leftInBox(const std::vector<BoxLine> &lines)
{
    qint64 left = 0;
    for (const BoxLine &line : lines)
        left += line.goesIn() ? line.ticked : -line.ticked;
    return left;
}

StillDue stillDue(const GameState &state, const std::vector<BoxLine> &lines)
{
    StillDue due{.out = state.cash && state.next ? state.cash->pool : 0};
    for (const BoxLine &line : lines) {
        const qint64 inward = (line.goesIn() ? 1 : -1) * (line.due - line.ticked);
        (inward > 0 ? due.in : due.out) += std::abs(inward);
        due.out -= line.kind == BoxLine::Kind::Prize && state.cash && state.next ? line.due : 0;
    }
    return due;
}

BoxLine toggled(BoxLine line)
{
    line.ticked = line.ticked == line.due ? 0 : line.due;
    return line;
}

ClubSettings withTicks(ClubSettings club, const std::vector<BoxLine> &lines)
{
    club.ticked.clear();
    for (const BoxLine &line : lines) {
        if (line.ticked != 0)
            club.ticked[line.key] = line.ticked;
    }
    return club;
}

} // namespace remi
