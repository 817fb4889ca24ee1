#include "model/game/consequences.h"
#include "model/game/roster.h"
#include "model/tournament/directing.h"
#include "tests/model/tournament/night.h"
#include "tests/support/suite.h"

#include <set>

using namespace remi;
using namespace remi::test;

class SittingsTest : public QObject
{
    Q_OBJECT

    static void playOut(Sitting &night)
    {
        while (night.state.next)
            QCOMPARE(playPoints(night, indexOf(night.state.next->tables, waitingTable(night)), {1, 2, 3, 4}), "ok");
    }

    static int repeatedPairs(const Game &game)
    {
        std::set<std::pair<SeatId, SeatId>> met;
        int repeats = 0;
        for (const Round &round : game.rounds) {
            for (const Table &table : round.tables) {
                for (const SeatId one : seatsOf(table)) {
                    for (const SeatId other : seatsOf(table))
                        repeats += one < other && !met.emplace(one, other).second ? 1 : 0;
                }
            }
        }
        return repeats;
    }

    static const Standing &at(const Sitting &night, int table, int chair)
    {
        return night.state.standings[night.game.rounds.front().tables[table].entries[chair].seat];
    }

private slots:
    void mixingRepeatsAsFewPairsAsItCan()
    {
        for (const auto &[players, sittings, repeats] : {std::array{12, 2, 3}, {32, 5, 0}, {22, 3, 0}}) {
            for (int seed = 1; seed <= 40; ++seed) {
                Sitting night(nightFor("points-high", players, sittings, {}, seed));
                playOut(night);
                QCOMPARE(repeatedPairs(night.game), repeats);
            }
        }
    }

    void shortTablesAreSharedOutFairly()
    {
        Sitting night(nightFor("points-high", 14, 7));
        playOut(night);
        std::vector<int> times(14, 0);
        for (const Round &round : night.game.rounds) {
            for (const Table &table : round.tables) {
                for (const SeatId seat : seatsOf(table))
                    times[seat] += table.entries.size() < 4 ? 1 : 0;
            }
        }
        QCOMPARE(times, std::vector(14, 3));
    }

    void eachTableGoesAtItsOwnPaceThroughTheContracts()
    {
        Sitting night(nightFor("remi7", 8, 2));
        QRandomGenerator random(1);
        const auto play = [&](int table, int rounds) {
            for (; rounds > 0; --rounds)
                QCOMPARE(night.apply(withRound(night.game, night.state,
                                               likelyRound(night.game.rules, night.state.next->tables[table], random))),
                         "ok");
        };
        play(1, 7);
        play(0, 2);
        QVERIFY(night.state.next->tables[1].reported);
        QCOMPARE(night.nextTable().round, 3);
        QCOMPARE(night.nextTable().dealer, night.nextTable().players[2]);
        play(0, 5);
        QCOMPARE(night.nextTable().round, 8);
        QCOMPARE(contractName(*roundRule(night.game, 8)), "3-3");
        play(0, 7);
        play(1, 7);
        QVERIFY(night.state.finished() && !night.state.cutShort);
    }

    void aTargetDoesNotEndASittingAndATieIsShared()
    {
        Sitting night(nightFor("remi500", 3, 1, {.sittingRounds = 2}));
        playPoints(night, 0, {600, 500, 0});
        playPoints(night, 0, {0, 100, 0});
        QCOMPARE(night.state.winners().size(), 2U);
    }

    void thoseWhoAreLevelShareTheirPlacePointsExactly()
    {
        Sitting night(nightFor("points-high", 7, 1, {.placePoints = {3, 1}}));
        playPoints(night, 0, {9, 9, 9, 1});
        playPoints(night, 1, {2, 50, 1});
        QCOMPARE(at(night, 0, 0).placePoints * 3, 4 * placePointUnit);
        QCOMPARE(at(night, 0, 3).placePoints, 0);
        QCOMPARE(at(night, 1, 0).placePoints, placePointUnit);
        QCOMPARE(at(night, 1, 1).place, 1);
        QCOMPARE(at(night, 0, 2).place, 2);
    }

    void aMissedSittingCountsAsItsWorstAndLeaversRankLast()
    {
        Sitting night(nightFor("points-low", 4, 2, {.sittingRounds = 2, .placePoints = {3, 2, 1}}));
        playPoints(night, 0, {0, 10, 20, 30});
        QCOMPARE(night.apply(withLeave(night.game, night.state, night.nextTable().players[0])), "ok");
        QCOMPARE(night.apply(withLateEntry(night.game, night.state, "Late", false)), "ok");
        playPoints(night, 0, {5, 5, 5});
        QCOMPARE(at(night, 0, 0).total, 30);
        QCOMPARE(at(night, 0, 0).placePoints, 0);
        QCOMPARE(at(night, 0, 0).place, 5);
        QCOMPARE(at(night, 0, 1).placePoints, 3 * placePointUnit);
        QCOMPARE(night.state.standings[4].total, 35);
        QCOMPARE(night.apply(withLateEntry(night.game, night.state, "Later", false)), "entries-closed");
    }

    void seatingByStandingsPutsTheLeadersTogether()
    {
        Sitting night(nightFor("points-high", 8, 2, {.seatsByStandings = true}));
        playPoints(night, 0, {80, 70, 1, 2});
        playPoints(night, 1, {3, 60, 50, 4});
        for (const SeatId seat : night.nextTable().players)
            QVERIFY(night.state.standings[seat].total >= 50);

        RoundInput input{.entries = {{.seat = night.game.rounds[0].tables[0].entries[2].seat, .points = 99}},
                         .number = 1};
        QCOMPARE(movesOfCorrection(night.game, night.state, input).size(), 2);
        input.keepSeats = true;
        QCOMPARE(withCorrection(night.game, night.state, input)->rounds.back(), night.game.rounds.back());
    }

    void theNumberOfSittingsChangesUntilTheyBegin()
    {
        Sitting night(nightFor("points-high", 4, 3));
        playPoints(night, 0, {1, 2, 3, 4});
        QCOMPARE(night.tryChange({.sittings = 1}), "ok");
        QVERIFY(night.state.finished() && !night.state.cutShort);
        QCOMPARE(night.tryChange({.sittings = 2}), "ok");
        playPoints(night, 0, {1, 2, 3, 4});
        QCOMPARE(night.tryChange({.sittings = 1}), "bad-setting");
    }

    void aNightThatCannotBeSeatedIsRefused()
    {
        QCOMPARE(outcome(newGame(nightFor("remi7", 8, 0))), "bad-setting");
        QCOMPARE(outcome(newGame(nightFor("remi500", 12, 2, {.tableSize = 6}))), "player-count");
        QCOMPARE(outcome(newGame(nightFor("remi500", 5, 0, {.tableSize = 2}))), "player-count");
        QCOMPARE(outcome(newGame(nightFor("remi500", 8, 0, {.buyIn = 10, .prizeShares = {50, 30, 10}}))),
                 "bad-setting");
    }
};

REMI_SUITE(SittingsTest)
#include "sittings_test.moc"
