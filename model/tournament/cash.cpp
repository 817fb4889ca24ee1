#include "model/tournament/cash.h"

#include "model/game/places.h"

#include <numeric>
#include <ranges>

namespace remi {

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
    int rebuys = 0;
    for (const RosterEvent &event : game.events) {
        const bool buysIn = event.kind == RosterEvent::Kind::Join && !event.returns;
        rebuys += buysIn && !state.standings[event.seat].isWithdrawn() ? 1 : 0;
    }
    // A latecomer's first join is their buy-in.
    for (SeatId seat = 0; seat < countOf(game.seats); ++seat)
        rebuys -= game.seats[seat].joinedLate && !state.standings[seat].isWithdrawn() ? 1 : 0;
    const auto held =
        std::ranges::count_if(state.standings, [&](const Standing &one) { return canWinAPrize(state, one); });
    return cashFor(game.settings, entrantCount(state), std::max(0, rebuys), static_cast<int>(held));
}

std::vector<BoxLine> boxLines(const Game &game, const GameState &state)
{
    const std::map<QString, qint64> &ticked = game.settings.club.ticked;
    std::vector<BoxLine> lines;
    const auto add = [&](BoxLine::Kind kind, const QString &key, qint64 due, SeatId seat = 0) {
        if (due != 0 || ticked.contains(key))
            lines.push_back({kind, seat, key, due, ticked.contains(key) ? ticked.at(key) : 0});
    };
    const Cash cash = state.cash.value_or(Cash());
    add(BoxLine::Kind::BuyIns, "buy-ins", cash.buyIns);
    add(BoxLine::Kind::Rebuys, "rebuys", cash.rebuys);
    add(BoxLine::Kind::Club, "club", cash.club);
    for (const SeatId seat : byPlace(game, state))
        add(BoxLine::Kind::Prize, "prize-" + QString::number(seat), state.standings[seat].prize, seat);
    return lines;
}

qint64 leftInBox(const std::vector<BoxLine> &lines)
{
    qint64 left = 0;
    for (const BoxLine &line : lines)
        left += line.goesIn() ? line.ticked : -line.ticked;
    return left;
}

ClubSettings withTickToggled(ClubSettings club, const BoxLine &line)
{
    if (line.ticked == line.due || line.due == 0)
        club.ticked.erase(line.key);
    else
        club.ticked[line.key] = line.due;
    return club;
}

} // namespace remi
