#include "app/service/scratch.h"
#include "tests/qml/user.h"
#include "tests/support/suite.h"
#include "tests/support/table.h"

using namespace remi;
using namespace remi::test;

class ClicksTest : public QObject
{
    Q_OBJECT

    /// The most frequent players, and a recent table.
    static void knowPlayers(User &user)
    {
        QVERIFY(startGame(user.store, setupOf("remi7", "Ana Bo Cy Di Ed Fay")));
        QVERIFY(endGame(user.store, {1}));
        // A wide window has its keypad when the screen is a touch screen, or by choice.
        QVERIFY(keepPreference(user.store, "keypad", "yes"));
        user.launch();
    }

private slots:
    void aNorwegianGame_data() { addWindowSizes(); }

    void aNorwegianGame()
    {
        QFETCH(QSize, size);
        User user(size);
        knowPlayers(user);
        user.tapAll("remi7|player:Di|player:Ana|player:Fay|player:Bo");
        user.look("new-game");
        user.tap("start");
        QCOMPARE(user.taps(), 6);
        QCOMPARE(user.read("contract"), "Two sets");
        QCOMPARE(user.read("deal"), "Di deals 10");

        for (int round = 1; round <= 7; ++round) {
            user.tap("out:Di");
            user.punch("35>72>110");
            if (round == 5)
                user.look("norwegian-entry");
            user.punch(">");
            QCOMPARE(user.taps(), 11);
            if (round == 2) {
                user.tap("cell1:1");
                user.punch("53>");
                QCOMPARE(user.taps(), 4);
                QCOMPARE(user.read("cell1:1"), "Ana, round 1: 53, was 35");
            }
            if (round == 3)
                user.look("norwegian-sheet");
        }
        QCOMPARE(user.read("winner"), "Di wins");
        QCOMPARE(user.read("total:Ana"), "263");
        QCOMPARE(user.stored(2).state.standings[3].total, 770);
        user.look("norwegian-end");

        user.tap("rematch");
        QCOMPARE(user.taps(), 1);
        QCOMPARE(user.read("deal"), "Ana deals 10");
        QCOMPARE(user.read("lead"), "Games won tonight: Di 1");

        user.tap("back");
        user.taps();
        user.tapAll("again0|start");
        QCOMPARE(user.taps(), 2);
        QCOMPARE(namesOf(user.stored(4).game, {0, 1, 2, 3}).join(' '), "Di Ana Fay Bo");
    }

    void aRemi500GameWithChips_data() { addWindowSizes(); }

    void aRemi500GameWithChips()
    {
        QFETCH(QSize, size);
        User user(size);
        knowPlayers(user);
        user.tapAll("remi500|player:Ana|player:Bo|player:Cy|player:Di|player:Ed");
        QCOMPARE(user.read("noticeText"), "Remi 500 takes 4 players at most.");
        user.tapAll("dismiss|stakes|forChips");
        user.fill("pcr", "3>");
        user.look("options");
        user.tap("start");
        user.taps();

        user.tap("out:Ana");
        user.punch("99>85>15>72>12>40>55");
        user.look("remi500-entry");
        user.punch(">");
        QCOMPARE(user.taps(), 22);
        QCOMPARE(user.read("collects"), "Ana collects 546 chips");
        QVERIFY(user.sees("payment:Bo pays Ana 87"));
        user.look("payments");

        user.tapAll("cell1:1|field:Bo:1");
        user.punch("25>");
        QCOMPARE(user.taps(), 5);
        QCOMPARE(user.read("collects"), "To put the payments right");
        QVERIFY(user.sees("payment:Bo pays Ana 30"));
        user.tap("closePayments");
        user.look("remi500-sheet");
        user.tap("round1");
        QVERIFY(user.sees("payment:Bo pays Ana 117"));

        user.tapAll("nobody|scoreOnly");
        user.punch("50+49>-10>20>30>");
        for (int round = 3; round <= 6; ++round) {
            user.taps();
            user.tap("enterScores");
            user.punch("99>45>60>30>");
            QCOMPARE(user.taps(), 13);
        }
        QCOMPARE(user.read("winner"), "Ana wins");
        QCOMPARE(user.read("total:Ana"), "594");
        QVERIFY(user.sees("settle:Bo pays Ana 1092"));
        user.look("remi500-end");
    }

    void aKnockOutWithATieAndASitOut()
    {
        User user({360, 640});
        knowPlayers(user);
        user.tapAll("remi500|player:Ana|player:Bo|player:Cy|formatFold|format2");
        user.fill("goal", "40");
        user.tapAll("start|out:Bo");
        user.punch("80>20>60>30>10>");
        QCOMPARE(user.read("remark"),
                 "Equal scores: Ana takes the round's chips, having melded more. Cy is out of chips.");
        user.look("knock-out");
        QVERIFY(!user.sees("out:Cy"));

        user.tapAll("out:Ana|name:Bo|satOut");
        user.punch("50>");
        QCOMPARE(user.read("noticeText"), "At least two must play a round.");
        user.tapAll("dismiss|name:Bo|satOut|entryHeading|roundPcr");
        user.fill("promptField", "9>");
        user.punch("45>5>");
        QCOMPARE(user.read("winner"), "Ana wins");
        QCOMPARE(user.stored(2).game.rounds.at(1).pcr, 9);
    }
};

REMI_SUITE(ClicksTest)
#include "clicks_test.moc"
