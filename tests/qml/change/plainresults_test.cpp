#include "app/service/directing.h"
#include "app/service/ledger.h"
#include "app/service/scratch.h"
#include "tests/model/tournament/night.h"
#include "tests/qml/user.h"
#include "tests/support/suite.h"

using namespace remi;
using namespace remi::test;

/// Tests that the window shows the right result, and shows it whole, when an evening leaves the plan.
class PlainResultsTest : public QObject
{
    Q_OBJECT

    static GameSetup nightOf(const QString &players, int sittings, const ClubSettings &club)
    {
        GameSetup setup = nightFor("remi500", 0, sittings, club);
        setup.players = players.split(' ');
        return setup;
    }

private slots:
    void anEarlyEndFirstShowsWhatItDoes_data() { addWindowSizes(); }

    void anEarlyEndFirstShowsWhatItDoes()
    {
        QFETCH(const QSize, size);
        User user(size);
        user.launchIn(
            nightOf("Ana Bo Cy Di", 1, {.sittingRounds = 3, .tableSize = 2, .buyIn = 200, .prizeShares = {70, 30}}),
            {"Ana=200 Di=5", "Ana=200 Di=5", "Cy=10 Bo=9", "Cy=10 Bo=9", "Cy=12 Bo=9"});
        user.tapAll("thisGame|endEarly");
        QCOMPARE(user.read("endWarning"), "Table 1 has not played round 3");
        QCOMPARE(user.read("endRule"), "Each gets the round's average, 11");
        QCOMPARE(user.read("ends:Ana") + ' ' + user.read("ends:Di"), "411 21");
        QCOMPARE(user.read("wouldGet:Ana"), "560\u00A0kr");
        user.inspect("end-night");
        QVERIFY(!user.stored().state.finished());
        user.tap("promptConfirm");
        QCOMPARE(user.stored().state.standings[0].prize, 560);
        user.inspect("ended-night");
    }

    void aByeAndWhatIsFilledInShowOnAnUprightWall()
    {
        User user({800, 1200});
        user.platform.severalWindows = false;
        user.launchIn(nightOf("Ana Bo Cy Di Ed", 2, {.sittingRounds = 2, .tableSize = 2}));
        const GameView view = user.stored();
        const Seats first = view.state.next->tables[0].players;
        QVERIFY(saveRound(user.store, {1},
                          {.entries = {{.seat = first[0], .points = 50}, {.seat = first[1], .points = 11}}}));
        user.launch();
        QVERIFY(user.read("table3").startsWith("Bye"));
        user.inspect("bye");
        user.tapAll("wall");
        const WallModel &wall = *user.shell().application().wall();
        QCOMPARE(wall.property("texts").value<NightTexts>().progress, "0 of 2 tables reported");
        QCOMPARE(rowsOf<FieldRow>(wall, "standings").at(1).figure, "31*");
        const QQuickItem *headline = user.find("wallHeadline");
        QVERIFY(headline && headline->mapToScene({0, 0}).y() < 120);
        user.look("wall-upright");
    }

    void theSheetMarksAFilledInScore_data() { addWindowSizes(); }

    void theSheetMarksAFilledInScore()
    {
        QFETCH(const QSize, size);
        User user(size);
        user.launchIn(setupOf("remi7", "Ana Bo Cy"), {"Ana=0 Bo=12 Cy=40", "Ana=skip Bo=0 Cy=55"});
        QVERIFY(user.read("cell2:0").contains("filled in"));
        user.inspect("filled-in");
        user.tapAll("thisGame|satOutWorst");
        QCOMPARE(user.stored().state.standings[0].total, 0);
    }

    void newStakesShowWhatTheRoundsSoFarComeTo()
    {
        User user({360, 640});
        user.launchIn(setupOf("remi500", "Ana Bo", {.settings = {.ladder = {3}, .chipValue = 50}}), {"Ana=79 Bo=0"});
        user.tapAll("thisGame|stakes");
        QCOMPARE(user.read("moneyAPoint"), "1.50");
        user.fill("moneyAPoint", "1,2 kr");
        QVERIFY(user.sees("soFar:Bo pays Ana 118.50\u00A0kr"));
        user.tap("allRounds");
        QVERIFY(user.sees("soFar:Bo pays Ana 94.80\u00A0kr"));
        user.inspect("new-stakes");
        user.tapAll("allRounds|promptConfirm");
        QCOMPARE(user.read("noticeText"), "From now on it is 1.20\u00A0kr a point.");
        QVERIFY(saveRound(user.store, {1}, inputFrom(user.stored().game, "Ana=110 Bo=0")));
        QCOMPARE(viewLedger(user.store)->debts.at(0).money, 11'850 + 13'200);
    }

    void nextWeeksNightStartsAsTheLastBegan()
    {
        User user({360, 640});
        GameSetup setup = nightOf("Ana Bo", 0, {.buyIn = 10});
        setup.settings.ladder = {2};
        user.launchIn(setup, {"Ana=5 Bo=0"});
        QVERIFY(changeGame(user.store, {1}, {.ladder = std::vector{20}}));
        user.launch();
        user.tapAll("tab2|sum:buy-in-0|undo");
        QCOMPARE(user.read("noticeText"), "Taken back: a tick in the cash box.");
        user.tapAll("dismiss|thisGame|endEarly|promptConfirm|back|tournament|sameAsLastTime|start");
        QCOMPARE(user.stored(2).game.settings.ladder, std::vector{2});
    }

    void nothingIsOfferedThatWouldBeRefused()
    {
        User user({360, 640});
        user.launch();
        user.tap("remi7");
        user.type("A>B>C>D>E>F>G>H>I");
        QCOMPARE(user.read("start"), "8 players at most");

        user.launchIn(nightOf("Ana Bo Cy", 0, {}), {"Ana=1000 Bo=999 Cy=0"});
        user.tapAll("thisGame|toggleEntries|dismiss|closeSheet|tab1|entrant:Cy");
        QVERIFY(!user.sees("rebuy") && !user.sees("rebuyNow"));
        user.tapAll("thisGame|nightSettings");
        QCOMPARE(user.read("entriesClose"), "");
    }

    void longWordsAreNotCutOff()
    {
        User user({390, 700});
        RuleSet rules = houseRules("remi7", 0, 100);
        rules.rounds.front().doubled = true;
        user.launchIn({.rules = rules,
                       .players = {"Alexandrina Popescu", "Kristoffer Andreassen"},
                       .settings = {.ladder = {12}}});
        user.inspect("long-deal");
        QVERIFY(saveRound(user.store, {1}, {.entries = {{.seat = 0, .hand = 5}, {.seat = 1, .hand = 5}}}) &&
                endGame(user.store, {1}));
        user.launch();
        QVERIFY(!user.find("winner")->property("truncated").toBool());
        user.look("long-winners");
    }

    void theLeagueAndTheMoneyAreWholeInLargeRomanian()
    {
        User user({360, 640});
        const GameSetup setup =
            setupOf("remi500", "Ana Bogdan Cristi", {.settings = {.ladder = {25}, .chipValue = 100}});
        const Game game = startGame(user.store, setup).value().game;
        QVERIFY(saveRound(user.store, {1}, inputFrom(game, "Ana=525 Bogdan=280 Cristi=0")));
        QVERIFY(keepPreference(user.store, "text-size", "200"));
        user.launch("ro");
        user.tap("money");
        user.tap("balance:Cristi");
        user.inspect("ro-money");
        user.tap("league");
        QTRY_VERIFY(user.sees("board:Ana"));
        user.inspect("ro-league");
        user.tapAll("scope|period4");
        user.inspect("ro-period");
    }

    void aQuestionAboutAKnownGameIsAnsweredInTheWindow()
    {
        User user({360, 640});
        user.launch();
        const auto bringIn = [&](const char *name) {
            user.tapAll("receive|importFile");
            user.platform.pick(File{name, contentsOf(sourceFile(QString("tests/fixtures/sheets/") + name))});
        };
        bringIn("blank-lines-between-games.csv");
        user.tap("games1");
        QTRY_VERIFY(user.find("confirmImport")->isEnabled());
        user.tapAll("confirmImport|dismiss");
        QCOMPARE(user.stored(3).game.rounds.size(), 2U);
        bringIn("own-export.csv");
        QTRY_VERIFY(user.sees("confirmImport") && user.find("confirmImport")->isEnabled());
        user.tapAll("confirmImport|dismiss");
        bringIn("own-export-corrected.csv");
        QTRY_VERIFY(user.sees("prefer1"));
        user.look("import-conflict");
        user.tap("prefer1");
        QTRY_VERIFY(user.find("confirmImport")->isEnabled());
        user.tap("confirmImport");
        QTRY_COMPARE(user.stored(4).state.standings[1].total, 160);
    }
};

REMI_SUITE(PlainResultsTest)
#include "plainresults_test.moc"
