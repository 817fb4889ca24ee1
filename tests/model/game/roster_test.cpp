#include "model/game/consequences.h"
#include "model/game/roster.h"
#include "model/money/settle.h"
#include "tests/support/suite.h"
#include "tests/support/table.h"

using namespace remi;
using namespace remi::test;

class RosterTest : public QObject
{
    Q_OBJECT

private slots:
    void aJoinerSitsLastWithTheScoreTheTablePicks()
    {
        Sitting table("remi7", "Ana Bo");
        table.play("Ana=0 Bo=30").play("Ana=20 Bo=0");
        QCOMPARE(table.apply(withJoin(table.game, table.state, "Cy", 25)), "ok");
        QCOMPARE(table.names(table.nextTable().players), "Ana Bo Cy");
        QCOMPARE(table.nextTable().dealer, 2);
        QCOMPARE(table.play("Ana=5 Bo=5 Cy=0").each(&Standing::total), "25 35 25");
        QCOMPARE(table.tryCorrection(1, "Cy=5"), "not-playing");
        QCOMPARE(table.apply(withJoin(table.game, table.state, "cy", {})), "repeated-player");
    }

    void aLeaverKeepsTheirTabAndCannotWin()
    {
        Sitting table("remi500", "Ana Bo Cy", {.settings = {.ladder = {1}}});
        table.play("Ana=90 Bo=50 Cy=10").apply(withLeave(table.game, table.state, 0));
        QCOMPARE(table.tryRound("Ana=1 Bo=1 Cy=1"), "not-playing");
        table.apply(withEarlyEnd(table.game, table.state));
        QCOMPARE(table.winners(), "Bo");
        QCOMPARE(table.each(&Standing::chips), "120 -40 -80");
    }

    void chipsOwedByALeaverGoThroughTheBank()
    {
        Sitting table("remi500", "Ana Bo Cy", {.settings = {.format = Format::KnockOut, .goal = 100, .ladder = {1}}});
        table.play("Ana=50 Bo=20 Cy=40").apply(withLeave(table.game, table.state, 0));
        QCOMPARE(table.each(&Standing::takenAway), "140 0 0");
        QCOMPARE(paymentsOf(table.game, settleGame(table.game, table.state)), "Bo>Ana 30, Cy>Ana 10");
        table.correct(1, "Bo=25");
        QCOMPARE(paymentsOf(table.game, chipCorrections(table.game, table.before, table.state)), "bank>Bo 5");
    }

    void aFullTableTakesNobodyElse()
    {
        Sitting table("remi500", "Ana Bo Cy Di");
        QCOMPARE(table.apply(withJoin(table.game, table.state, "Ed", {})), "player-count");
        table.apply(withLeave(table.game, table.state, 0));
        QCOMPARE(table.nextTable().dealer, 1);
        QCOMPARE(table.apply(withJoin(table.game, table.state, "Ed", {})), "ok");
    }
};

REMI_SUITE(RosterTest)
#include "roster_test.moc"
