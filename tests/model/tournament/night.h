#pragma once

#include "model/tournament/seating.h"
#include "tests/support/table.h"

#include <QRandomGenerator>

namespace remi::test {

/// The players are P1, P2 and so on. With 0 sittings it is a knock-out.
inline GameSetup nightFor(const QString &rules, int players, int sittings, const ClubSettings &club = {}, int seed = 1)
{
    GameSetup setup{.rules = preset(rules),
                    .settings = {.format = Format::KnockOut, .goal = defaultStack, .club = club},
                    .tournament = Tournament{"Night", seed}};
    for (int number = 1; number <= players; ++number)
        setup.players << 'P' + QString::number(number);
    if (sittings > 0) {
        int &rounds = setup.settings.club.sittingRounds;
        rounds = setup.rules.hasContracts() ? countOf(setup.rules.rounds) : std::max(1, rounds);
        setup.settings = withSittings(setup.settings, sittings).value();
    }
    return setup;
}

/// Gives the first table that has yet to report.
inline OpenTable waitingTable(const Sitting &night)
{
    return *findBy(night.state.next.value().tables, false, &OpenTable::reported);
}

/// One player goes out with more melded than the others have, and they are left with cards in hand.
inline RoundInput likelyRound(const RuleSet &rules, const OpenTable &table, QRandomGenerator &random)
{
    RoundInput input;
    const SeatId out = table.players[random.bounded(countOf(table.players))];
    for (const SeatId seat : table.players) {
        Entry &entry = input.entries.emplace_back(Entry{.seat = seat, .hand = seat == out ? 0 : random.bounded(2, 70)});
        if (rules.scoring == Scoring::MeldedMinusHand)
            entry.melded = seat == out ? random.bounded(40, 140) : random.bounded(0, 110);
    }
    return input;
}

/// Plays a round at this table, in which its seats score these points.
inline QString playPoints(Sitting &night, int tableIndex, const std::vector<int> &points)
{
    RoundInput input;
    for (const SeatId seat : night.state.next.value().tables.at(tableIndex).players)
        input.entries.push_back({.seat = seat, .points = points.at(input.entries.size())});
    return night.apply(withRound(night.game, night.state, input));
}

} // namespace remi::test
