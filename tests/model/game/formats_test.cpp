#include "app/display/gametext.h"
#include "tests/support/suite.h"
#include "tests/support/table.h"

using namespace remi;
using namespace remi::test;

class FormatsTest : public QObject
{
    Q_OBJECT

private slots:
    void aRoundScoresMeldedMinusHand()
    {
        Sitting table("remi500", "Ana Bo Cy");
        QCOMPARE(table.play("Ana=31+15/10+5 Bo=6/44 Cy=-7").each(&Standing::total), "31 -38 -7");
    }

    void theHighestWinsOnceTheTargetIsReached()
    {
        Sitting table("remi500", "Ana Bo");
        QVERIFY(!table.play("Ana=400 Bo=390").play("Ana=99 Bo=100").state.finished());
        QCOMPARE(table.play("Ana=1 Bo=20").winners(), "Bo");
        QCOMPARE(table.tryRound("Ana=1 Bo=2"), "game-over");
    }

    void aSharedLeadIsPlayedOffUntilOneLeads()
    {
        Sitting table("remi500", "Ana Bo Cy Di", {.settings = {.format = Format::Target, .goal = 100}});
        table.play("Ana=110 Bo=110 Cy=110 Di=105");
        QVERIFY(table.state.next->playOff);
        QCOMPARE(table.names(table.nextTable().players), "Ana Bo Cy");
        QCOMPARE(table.tryRound("Ana=1 Bo=1 Cy=1 Di=1"), "not-playing");
        QCOMPARE(table.tryRound("Ana=1 Bo=1 Cy=skip"), "missing-entry");

        QCOMPARE(table.names(table.play("Ana=-20 Bo=-30 Cy=-20").nextTable().players), "Ana Cy");
        QCOMPARE(table.nextTable().dealer, 2);
        QCOMPARE(table.play("Ana=-40 Cy=-30").winners(), "Cy");
        QCOMPARE(table.each(&Standing::total), "50 80 60 105");
        QCOMPARE(table.each(&Standing::place), "2 3 1 4");
    }

    void aQuickGameSharesTheWinAndSplitsThePrize()
    {
        Sitting table("remi500", "Ana Bo Cy",
                      {.settings = {.format = Format::Rounds, .goal = 2, .prizes = {101}}, .dealer = "Cy"});
        QCOMPARE(table.play("Ana=10 Bo=30 Cy=20").each(&Standing::prize), "0 0 0");
        QCOMPARE(table.play("Ana=10 Bo=20 Cy=30").winners(), "Bo Cy");
        QCOMPARE(table.each(&Standing::prize), "0 51 50");
    }

    void theLastOneLeftWinsAKnockOut()
    {
        Sitting table("remi500", "Ana Bo Cy", {.settings = {.format = Format::KnockOut, .goal = 100, .ladder = {1}}});
        table.play("Ana=100 Bo=0 Cy=90");
        QCOMPARE(table.names(table.nextTable().players), "Ana Cy");
        QCOMPARE(table.nextTable().dealer, 2);
        QCOMPARE(table.play("Ana=0 Cy=300").winners(), "Cy");
        QCOMPARE(table.each(&Standing::place), "2 3 1");
    }

    void norwegianRemiDealsSevenContractsAndTheLowestWins()
    {
        Sitting table("remi7", "Ana Bo Cy");
        QStringList reminders;
        while (table.state.next) {
            const int round = table.state.next->number;
            const RoundRule &rule = *roundRule(table.game.rules, round);
            reminders << dotted({contractName(rule), contractText(table.game.rules, rule),
                                 dealText(table.game, round, table.nextTable())});
            table.play("Ana=30 Bo=0 Cy=45");
        }
        QCOMPARE(reminders,
                 QStringList({"3-3 · Two sets · Ana deals 10", "3-4 · A set and a run · Bo deals 10",
                              "4-4 · Two runs · Cy deals 10", "3-3-3 · Three sets · Ana deals 10",
                              "3-3-4 · Two sets and a run · Bo deals 10", "3-4-4 · A set and two runs · Cy deals 10",
                              "4-4-4 · Three runs, no card left over · Ana deals 11"}));
        QCOMPARE(table.winners(), "Bo");
    }

    void aNorwegianTieIsShared()
    {
        Sitting table("remi7", "Ana Bo");
        for (int round = 1; round <= 6; ++round)
            table.play("Ana=0 Bo=10");
        QCOMPARE(table.play("Ana=60 Bo=0").winners(), "Ana Bo");
    }

    void endingEarlyGivesTheWinToTheLeaders()
    {
        Sitting points("remi500", "Ana Bo Cy");
        points.play("Ana=50 Bo=50 Cy=10").apply(withEarlyEnd(points.game, points.state));
        QCOMPARE(points.winners(), "Ana Bo");

        Sitting chips("remi500", "Ana Bo", {.settings = {.format = Format::KnockOut, .goal = 500, .ladder = {1, 10}}});
        chips.play("Ana=100 Bo=0").play("Ana=0 Bo=20").apply(withEarlyEnd(chips.game, chips.state));
        QCOMPARE(chips.winners(), "Bo");

        Sitting unplayed("remi7", "Ana Bo", {.settings = {.prizes = {10}}});
        unplayed.apply(withEarlyEnd(unplayed.game, unplayed.state));
        QVERIFY(unplayed.state.finished());
        QCOMPARE(unplayed.winners(), "");
        QCOMPARE(unplayed.each(&Standing::prize), "0 0");
    }

    void aRematchPassesTheFirstDealOn()
    {
        const Sitting table("remi500", "Ana Bo Cy", {.settings = {.ladder = {3}}, .dealer = "Cy"});
        const Sitting again(rematchSetup(table.game, table.state));
        QCOMPARE(again.nextTable().dealer, 0);
        QCOMPARE(again.game.settings.ladder, std::vector{3});
    }

    void aColourChangesOnlyWhereTwoWouldClash()
    {
        QCOMPARE(seatColours({{{.colour = 1}}, {{.colour = 1}}, {{.colour = 0}}}), (std::vector{1, 2, 0}));
    }
};

REMI_SUITE(FormatsTest)
#include "formats_test.moc"
