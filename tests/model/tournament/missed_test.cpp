#include "model/game/roster.h"
#include "model/players/league.h"
#include "model/players/statistics.h"
#include "model/tournament/directing.h"
#include "tests/model/tournament/night.h"
#include "tests/support/suite.h"

using namespace remi;
using namespace remi::test;

/// Tests what a round counts as that someone did not play.
class MissedRoundsTest : public QObject
{
    Q_OBJECT

    /// With four players, the first sitting has Ana with Di, and Cy with Bo.
    static Sitting nightOf(const ClubSettings &club, int sittings = 1, const QString &players = "Ana Bo Cy Di",
                           const QString &rules = "remi500")
    {
        GameSetup setup = nightFor(rules, 0, sittings, club);
        setup.players = players.split(' ');
        return Sitting(setup);
    }

    static void leave(Sitting &table, const QString &name)
    {
        QCOMPARE(table.apply(withLeave(table.game, table.state, findSeat(table.game, name).value())), "ok");
    }

    static void end(Sitting &table) { QCOMPARE(table.apply(withEarlyEnd(table.game, table.state)), "ok"); }

    static Game withPlayerIds(Game game)
    {
        for (SeatId seat = 0; seat < countOf(game.seats); ++seat)
            game.seats[seat].player.id = seat + 1;
        return game;
    }

    static QString leagueOf(const Sitting &table)
    {
        LeagueTally tally;
        tally.add(withPlayerIds(table.game), table.state);
        const auto line = [](const LeaguePlayer &one) { return one.player.name + ' ' + QString::number(one.points); };
        return mapped<QStringList>(tally.table({}).players, line).join(", ");
    }

    static Statistics statisticsOf(const Sitting &table)
    {
        Statistics statistics;
        addToStatistics(statistics, withPlayerIds(table.game), table.state);
        return statistics;
    }

private slots:
    void aLeaderWhoGoesHomeAfterHerLastHandWins()
    {
        Sitting night = nightOf({.sittingRounds = 1, .tableSize = 2, .buyIn = 200});
        leave(night.play("Ana=300 Di=10"), "Ana");
        night.play("Cy=20 Bo=15");
        QCOMPARE(night.each(&Standing::place), "1 3 2 4");
        QCOMPARE(night.each(&Standing::prize), "800 0 0 0");
    }

    void anEarlyEndGivesASlowerTableTheAverage()
    {
        Sitting night = nightOf({.sittingRounds = 3, .tableSize = 2});
        end(night.play("Ana=200 Di=5").play("Ana=200 Di=5").play("Cy=10 Bo=9").play("Cy=10 Bo=9").play("Cy=12 Bo=9"));
        QCOMPARE(night.each(&Standing::total), "411 27 32 21");
        QCOMPARE(night.winners(), "Ana");
    }

    void anAverageIsRoundedAwayFromZeroAndNeedsSomeoneToHavePlayed()
    {
        Sitting night = nightOf({.sittingRounds = 3, .tableSize = 2});
        end(night.play("Ana=0 Di=0").play("Cy=0 Bo=0").play("Cy=-12 Bo=-9"));
        QCOMPARE(night.each(&Standing::total), "-11 -9 -12 -11");
    }

    void someoneWhoIsLeftAloneLosesNothing()
    {
        Sitting night = nightOf({.sittingRounds = 3, .tableSize = 2, .placePoints = {2, 1}});
        leave(night.play("Ana=200 Di=10").play("Ana=200 Di=10"), "Di");
        night.play("Cy=10 Bo=9").play("Cy=10 Bo=9").play("Cy=12 Bo=9");
        QCOMPARE(night.each(&Standing::total), "411 27 32 29");
        QCOMPARE(night.each(&Standing::place), "1 3 2 4");
        QCOMPARE(night.state.standings[0].placePoints, 2 * placePointUnit);
        QCOMPARE(night.state.standings[3].placePoints, 0);
    }

    void aSkipCostsTheSittingsWorstSingleScore()
    {
        Sitting night = nightOf({.sittingRounds = 2}, 1, "Ana Bo Cy", "points-low");
        night.play("Ana=50 Bo=0 Cy=10").play("Ana=skip Bo=55 Cy=41");
        QCOMPARE(night.each(&Standing::total), "105 55 51");
    }

    void aLeaverIsNotLastOnceTheNightIsMadeShorter()
    {
        Sitting night = nightOf({.sittingRounds = 1, .buyIn = 10}, 2);
        leave(night.play("Ana=90 Bo=3 Cy=2 Di=1"), "Ana");
        QCOMPARE(night.tryChange({.sittings = 1}), "ok");
        QCOMPARE(night.each(&Standing::prize), "40 0 0 0");
        QCOMPARE(night.tryChange({.sittings = 2}), "ok");
        QCOMPARE(night.play("Bo=3 Cy=2 Di=1").each(&Standing::place), "4 1 2 3");
    }

    void skippingEveryRoundGivesNoPlaceAndNoPoints()
    {
        Sitting table("remi7", "Ana Bo Cy");
        for (int round = 0; round < 7; ++round)
            table.play("Ana=skip Bo=0 Cy=30");
        QCOMPARE(table.each(&Standing::place), "0 1 2");
        QCOMPARE(leagueOf(table), "Bo 2, Cy 0");
        QVERIFY(!statisticsOf(table).contains(1));
    }

    void aFilledInScoreMovesNoChipsAndSetsNoRecord()
    {
        Sitting table("remi7", "Ana Bo Cy", {.settings = {.ladder = {1}}});
        table.play("Ana=skip Bo=0 Cy=30");
        QCOMPARE(table.each(&Standing::total), "30 0 30");
        QCOMPARE(table.payments(1), "Cy>Bo 30");
        for (int round = 1; round < 7; ++round)
            table.play("Ana=0 Bo=40 Cy=30");
        QCOMPARE(table.winners(), "Ana");
        QVERIFY(!statisticsOf(table).at(1).records.at("remi7").total.value());
    }

    void sittingOutCanScoreNothing()
    {
        Sitting table("points-low", "Ana Bo Cy");
        table.play("Ana=skip Bo=5 Cy=30");
        QCOMPARE(table.tryChange({.satOut = SatOut::Nothing}), "ok");
        QCOMPARE(table.each(&Standing::total), "0 5 30");
        QCOMPARE(Sitting("points-high", "Ana Bo Cy").play("Ana=skip Bo=5 Cy=30").each(&Standing::total), "0 5 30");
    }

    void aLatecomerStartsLevelWithLastPlaceWhereTheLowestWins()
    {
        Sitting table("remi7", "Ana Bo");
        for (int pair = 0; pair < 3; ++pair)
            table.play("Ana=30 Bo=0").play("Ana=0 Bo=40");
        QCOMPARE(table.apply(withJoin(table.game, table.state, "Cy", {})), "ok");
        QCOMPARE(table.play("Ana=0 Bo=30 Cy=60").each(&Standing::total), "90 150 180");
        QCOMPARE(table.correct(2, "Bo=140").each(&Standing::total), "90 250 280");
        QCOMPARE(table.tryChange({.rules = houseRules("remi7", -25, 100)}), "ok");
        QCOMPARE(table.each(&Standing::total), "-10 175 205");
    }

    void someoneWhoIsStraightBackHasTheirOwnTotalAndSeat()
    {
        Sitting table("remi7", "Ana Bo Cy");
        leave(table.play("Ana=25 Bo=0 Cy=152"), "Ana");
        QCOMPARE(table.apply(withJoin(table.game, table.state, "Ana", {})), "ok");
        QCOMPARE(table.each(&Standing::total), "25 0 152");
        QCOMPARE(table.names(seatOrder(table.game)), "Ana Bo Cy");
    }

    void someoneWhoLeavesBeforePlayingIsWithdrawn()
    {
        for (const int sittings : {0, 1}) {
            Sitting night = nightOf({.buyIn = 50}, sittings);
            leave(night, "Di");
            night.play("Ana=3000 Bo=2 Cy=1");
            QVERIFY(night.state.finished());
            QCOMPARE(night.each(&Standing::prize), "150 0 0 0");
            QCOMPARE(night.state.standings[3].place, 0);
            QCOMPARE(leagueOf(night), sittings == 1 ? "Ana 4, Bo 2, Cy 0" : "Ana 4, Bo 1, Cy 1");
            QCOMPARE(statisticsOf(night).size(), 3U);
        }
    }

    void aByeGoesRoundAndCountsAsAWin()
    {
        for (const bool byStandings : {false, true}) {
            Sitting night(nightFor("points-high", 5, 5,
                                   {.tableSize = 2, .seatsByStandings = byStandings, .placePoints = {3, 1}}));
            while (night.state.next)
                QCOMPARE(playPoints(night, indexOf(night.state.next->tables, waitingTable(night)), {30, 11}), "ok");
            Seats byes;
            for (const StageResult &sitting : night.state.stages) {
                QCOMPARE(sitting.byes.size(), 1U);
                byes.push_back(sitting.byes.front());
                QCOMPARE(sitting.totals[byes.back()], 21);
            }
            QVERIFY(std::ranges::is_permutation(byes, Seats{0, 1, 2, 3, 4}));
            qint64 points = 0;
            for (const Standing &player : night.state.standings)
                points += player.placePoints;
            QCOMPARE(points, 5 * (4 + 4 + 3) * placePointUnit);
        }
    }

    void twoLatecomersWhoFindNoSeatGetATable()
    {
        Sitting night = nightOf({.sittingRounds = 1});
        for (const char *name : {"Ed", "Fay"})
            QCOMPARE(night.apply(withLateEntry(night.game, night.state, name, true)), "ok");
        night.play("Ed=50 Fay=5").play("Ana=4 Bo=3 Cy=2 Di=1");
        QCOMPARE(night.winners(), "Ed");
    }

    void aNewLadderStartsAtItsFirstStep()
    {
        Sitting table("points-high", "Ana Bo", {.settings = {.ladder = {3}}});
        table.play("Ana=1 Bo=0").play("Ana=1 Bo=0");
        QCOMPARE(table.tryChange({.ladder = std::vector{1, 2, 5}}), "ok");
        QCOMPARE(table.play("Ana=1 Bo=0").play("Ana=1 Bo=0").each(&Standing::chips), "9 -9");
        QCOMPARE(table.tryChange({.ladder = std::vector{1, 2, 5}, .allRounds = true}), "ok");
        QCOMPARE(table.each(&Standing::chips), "13 -13");

        Sitting night = nightOf({}, 0);
        night.play("Ana=1 Bo=0 Cy=0 Di=0").play("Ana=1 Bo=0 Cy=0 Di=0");
        QCOMPARE(night.tryChange({.ladder = std::vector{7, 8, 9}}), "ok");
        QCOMPARE(night.state.next->pcr, 7);
    }
};

REMI_SUITE(MissedRoundsTest)
#include "missed_test.moc"
