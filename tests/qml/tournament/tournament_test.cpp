#include "app/service/demo.h"
#include "app/service/scratch.h"
#include "tests/qml/inspection.h"
#include "tests/qml/user.h"
#include "tests/support/suite.h"
#include "tests/support/table.h"

using namespace remi;
using namespace remi::test;

class DirectorTest : public QObject
{
    Q_OBJECT

    /// The first seat goes out with `melded`; the others score 0. Stops before Save.
    static void typeTable(User &user, const OpenTable &table, const QString &melded)
    {
        user.tap(QString("table%1").arg(table.number));
        user.tap("out:" + user.stored().game.nameOf(table.players.front()));
        user.punch(melded + QString(">5>5").repeated(countOf(table.players) - 1));
    }

private slots:
    void nineGoDownToAWinnerAcrossARestart_data() { addWindowSizes(); }

    void nineGoDownToAWinnerAcrossARestart()
    {
        QFETCH(QSize, size);
        User user(size);
        QVERIFY(keepPreference(user.store, "keypad", "yes"));
        user.launch();
        user.platform.clipboard = "Ana\nBo\nCy\nDi\nEd\nFay\nGus\nHal\nana";
        user.tapAll("tournament|pasteList|paste|addList");
        QCOMPARE(user.read("noticeText"), "Ana is named twice.");
        user.look("paste");
        user.type("is");
        user.tapAll("dismiss|addList|chipsFold|moneyFold");
        user.fill("stack", "100");
        user.fill("pcr", "1, 2, 3, 5");
        user.fill("prizeList", "60, 40");
        if (user.sees("drawFold"))
            user.tap("drawFold");
        const QStringList preview{user.read("drawn1:1"), user.read("drawn1:2"), user.read("drawn1:3")};
        user.look("new-tournament");
        user.tap("start");
        QCOMPARE(namesOf(user.stored().game, user.stored().state.next->tables[0].players), preview);

        for (int saves = 0; user.stored().state.next && !QTest::currentTestFailed(); ++saves) {
            const NextRound round = *user.stored().state.next;
            typeTable(user, *findBy(round.tables, false, &OpenTable::reported), round.number == 1 ? "40" : "300");
            if (saves == 4)
                user.launch();
            user.punch(">");
            QVERIFY(user.read("collects").contains("collects"));
            if (saves == 5) {
                QVERIFY(user.read("news").startsWith("Round 3 is seated, at 3 chips a point (PCR)."));
                QCOMPARE(user.read("news").count("is out, in place"), 6);
                user.look("announcement");
            }
            user.tap("closePayments");
            if (saves == 4)
                QCOMPARE(user.read("table1"), "Table 1, Reported");
            if (saves == 5) {
                QCOMPARE(user.read("table1"), "Final table, Playing");
                user.look("final-table");
            }
        }
        const GameView end = user.stored();
        const QString winner = end.game.nameOf(end.state.winners().at(0));
        QCOMPARE(user.read("entrant:" + winner), "1. " + winner + ", 900, prize 60\u00A0kr");
        user.look("final-places");
    }

    void theDirectorCorrectsAndTheWallFollows()
    {
        User user({1280, 800});
        QVERIFY(addDemoGames(user.store));
        user.launch();
        user.tapAll("continue6|wall");
        QTRY_VERIFY(wallWindow());
        WallModel *wall = user.shell().application().wall();
        QCOMPARE(wall->property("texts").value<NightTexts>().progress, "1 of 4 tables reported");
        user.look("wall", wallWindow());
        user.shell().window()->requestActivate();
        QVERIFY(QTest::qWaitForWindowActive(user.shell().window()));
        user.look("director");

        user.tap("undo");
        QCOMPARE(wall->property("texts").value<NightTexts>().progress, "0 of 4 tables reported");
        user.look("director-entry");
        const Game game = user.stored(6).game;
        const QString &first = game.nameOf(game.rounds[3].tables[1].entries[0].seat);
        user.tapAll("earlierRound|table2|correct:" + first);
        user.type("9>");
        QCOMPARE(user.read("collects"), "To put the payments right");

        const GameView view = user.stored(6);
        const QString &leader = game.nameOf(view.state.leaders.at(0));
        user.tapAll("closePayments|entrant:" + leader + "|leave|thisGame|join");
        user.tap("seatNow");
        user.fill("nameField", leader + '>');
        QCOMPARE(user.read("entrant:" + leader).section(", ", 1), "1000, Next round");
        user.tapAll("thisGame|endEarly|promptConfirm");
        QVERIFY(wall->property("texts").value<NightTexts>().headline.endsWith(" wins"));
        user.look("wall-end", wallWindow());
        wallWindow()->close();
        QTRY_VERIFY(!wall->isOpen());
    }

    void bareScoresOpenAtOnceAndTheWallShowsPrizesWhole()
    {
        User user({360, 640});
        QVERIFY(keepPreference(user.store, "score-only", "yes"));
        user.launchIn(setupOf("remi500", "Ana Bo Cy",
                              {.settings = {.format = Format::KnockOut, .goal = 100, .prizes = {25'000, 1500}},
                               .tournament = Tournament{"Night", 1}}));
        user.look("small-tables");
        user.tapAll("tab1|tab0|table1");
        user.punch("200>0>0>");
        QVERIFY(user.read("collects").contains("collects"));
        user.look("last-payments");
        user.tap("closePayments");
        QVERIFY(user.sees("entrant:Ana"));
        user.tapAll("wall");
        QTRY_VERIFY(wallWindow());
        QVERIFY(QTest::qWaitForWindowExposed(wallWindow()));
        user.look("wall-prizes", wallWindow());
        QCOMPARE(flawsIn(wallWindow(), Eliding::IsAFault), QStringList());
    }

    void aFamilyJoinsLeavesAndSettlesUp()
    {
        User user({360, 640});
        user.launchIn(setupOf("remi500", "Ana Bo", {.settings = {.ladder = {2}}}), {"Ana=50 Bo=20"});
        user.tapAll("thisGame|join");
        user.fill("nameField", "Cy");
        user.tap("anotherNumber");
        user.type("25>");
        QCOMPARE(user.read("total:Cy"), "25");
        user.tapAll("names|seat:Bo|leave|closeSheet");
        QVERIFY(!user.sees("out:Bo"));
        user.tapAll("dismiss|thisGame|settleUp");
        user.fill("chipValue", "0,25");
        QVERIFY(user.sees("payment:Bo pays Ana 15\u00A0kr"));
        user.look("settle");
        user.tap("copy");
        QCOMPARE(user.platform.shared.at(0).bytes, "Bo pays Ana: 15\u00A0kr");
    }
};

REMI_SUITE(DirectorTest)
#include "tournament_test.moc"
