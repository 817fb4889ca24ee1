#include "model/game/consequences.h"
#include "tests/support/suite.h"
#include "tests/support/table.h"

using namespace remi;
using namespace remi::test;

class CorrectionsTest : public QObject
{
    Q_OBJECT

    static QString warnings(const Sitting &table)
    {
        return changeWarnings(table.game, table.before, table.game, table.state).join('|');
    }

    static Sitting knockOut()
    {
        return {"remi500", "Ana Bo Cy", {.settings = {.format = Format::KnockOut, .goal = 100, .ladder = {1}}}};
    }

private slots:
    void theChipsToHandBackAreListed()
    {
        Sitting table("remi500", "John David Bob", {.settings = {.ladder = {3}}});
        table.play("John=100 David=70 Bob=60").correct(1, "David=110");
        QCOMPARE(paymentsOf(table.game, chipCorrections(table.game, table.before, table.state)),
                 "John>David 240, Bob>David 30");
        QCOMPARE(table.game.rounds[0].tables[0].entries[1].was->score, 70);
        QCOMPARE(warnings(table), "");
    }

    void roundsAfterANewEndAreKeptAndNotCounted()
    {
        Sitting table("remi500", "Ana Bo");
        table.play("Ana=50 Bo=10").play("Ana=5 Bo=20").correct(1, "Ana=500");
        QCOMPARE(table.each(&Standing::total), "500 10");
        QVERIFY(!table.state.rounds.at(1).counted);
        QCOMPARE(warnings(table),
                 "The game now ends after round 1. Later rounds are kept, and not counted.|The winner is now Ana.");

        QCOMPARE(table.correct(1, "Ana=50").each(&Standing::total), "55 30");
        QCOMPARE(warnings(table), "The game is open again.");
    }

    void anEntryOfSomeoneWhoShouldBeOutIsNotCounted()
    {
        Sitting table = knockOut();
        table.play("Ana=50 Bo=40 Cy=40").play("Ana=10 Bo=0 Cy=90").correct(1, "Cy=-50");
        QCOMPARE(table.names(table.result(2).uncounted()), "Cy");
        QCOMPARE(table.payments(2), "Bo>Ana 10");
        QCOMPARE(warnings(table), "Bo is back in.|Cy is now out.");
    }

    void someoneWhoIsBackInSatOutTheRoundsTheyMissed()
    {
        Sitting table = knockOut();
        table.play("Ana=50 Bo=-50 Cy=40").play("Ana=10 Cy=0");
        QCOMPARE(table.tryCorrection(2, "Bo=5"), "not-playing");
        table.correct(1, "Bo=45");
        QCOMPARE(warnings(table), "Bo is back in.");
        QCOMPARE(table.names(table.result(2).satOut), "Bo");
        QCOMPARE(table.each(&Standing::chips), "125 95 80");
        QCOMPARE(table.correct(2, "Bo=5").payments(2), "Bo>Ana 5, Cy>Ana 10");
    }

    void aPlayOffRoundCountsOnlyIfEveryContenderPlayedIt()
    {
        Sitting table("remi500", "Ana Bo Cy");
        table.play("Ana=500 Bo=500 Cy=50").play("Ana=10 Bo=0").correct(1, "Cy=500");
        QVERIFY(!table.result(2).counted);
        QCOMPARE(table.names(table.nextTable().players), "Ana Bo Cy");
        QCOMPARE(table.state.next->number, 3);
    }

    void aGameEndedEarlyStaysEnded()
    {
        Sitting table("remi500", "Ana Bo");
        table.play("Ana=50 Bo=10").apply(withEarlyEnd(table.game, table.state));
        QCOMPARE(table.correct(1, "Bo=60").winners(), "Bo");
        QCOMPARE(warnings(table), "The winner is now Bo.");
    }

    void anImpossibleCorrectionIsRefused()
    {
        Sitting table("remi500", "Ana Bo");
        table.play("Ana=50 Bo=10");
        QCOMPARE(table.tryCorrection(2, "Ana=5"), "unknown-round");
        QCOMPARE(table.tryCorrection(1, "Ana=skip"), "too-few-playing");
        QCOMPARE(table.tryCorrection(1, "Ana=1 Ana=2"), "repeated-player");
    }
};

REMI_SUITE(CorrectionsTest)
#include "corrections_test.moc"
