#include "app/exchange/exporting.h"
#include "app/exchange/importing.h"
#include "app/service/backups.h"
#include "app/service/gamelists.h"
#include "app/service/leagues.h"
#include "app/service/ledger.h"
#include "app/service/rulesets.h"
#include "app/service/scratch.h"
#include "model/rules/presets.h"
#include "tests/qml/user.h"
#include "tests/support/suite.h"

using namespace remi;
using namespace remi::test;

/// Tests that nothing is lost, or stored unasked, when someone changes their mind.
class KeepingTest : public QObject
{
    Q_OBJECT

    static void addFinishedGame(User &user)
    {
        QVERIFY(startGame(user.store, setupOf("remi7", "Ana Bo", {.settings = {.paperTotals = {5, 9}}})));
    }

    static int gamesOf(User &user)
    {
        user.store = openStore(user.path).value();
        return countOf(listGames(user.store, {}).value());
    }

    static int houseRulesOf(User &user) { return countOf(allRules(user.store).value()) - countOf(presets()); }

private slots:
    void aRestoreSaysWhatItLosesAndCanBeRestoredFrom()
    {
        User user({360, 640});
        user.platform.storedIn = Storage::MayBeEvicted;
        addFinishedGame(user);
        const QString backup = user.folder.filePath("one.db");
        QVERIFY(backUp(user.store, backup) && backUpIfDue(user.store));
        for (int games = 0; games < 4; ++games)
            addFinishedGame(user);
        user.launch();
        user.tapAll("settings|restore");
        user.platform.pick(File{"one.db", contentsOf(backup)});
        QTRY_COMPARE(user.read("loss"), "It does not have 4 games.");
        user.inspect("restore-loss");
        QCOMPARE(gamesOf(user), 5);
        user.tap("promptConfirm");
        QTRY_VERIFY(user.read("noticeText").startsWith("The backup is restored."));
        QCOMPARE(gamesOf(user), 1);

        user.tapAll("dismiss|settings|copies");
        QVERIFY(user.sees("restoreCopy1"));
        user.tap("restoreCopy0");
        QTRY_COMPARE(gamesOf(user), 5);
        user.tapAll("dismiss|settings|copies");
        user.inspect("backups");
    }

    void takingBackAnImportSaysWhatGoesAndCanBeUndone()
    {
        User user({360, 640});
        TemporaryStore other;
        const Game game =
            startGame(other.store, setupOf("remi500", "Ana Bo", {.settings = {.ladder = {1}, .chipValue = 100}}))
                .value()
                .game;
        QVERIFY(saveRound(other.store, {1}, inputFrom(game, "Ana=50 Bo=0")) &&
                recordPayment(other.store, "Bo", "Ana", 1000) && keepLeague(other.store, {.name = "Ours"}));
        Progress progress;
        const QByteArray book = exportGames(other.store, {}, "json", progress).result().value().bytes;
        const ImportPlan plan = planImport(user.store, book, {}, progress).result().value();
        QVERIFY(runImport(user.store, plan, "book.json", progress).result() &&
                recordPayment(user.store, "Bo", "Ana", 4000));
        user.launch();
        user.tapAll("receive|earlier|takeBack1");
        QTRY_COMPARE(user.read("loss"), "This removes 1 game, 1 payment and 1 league.");
        QCOMPARE(user.read("lossRemark"), "After what has been paid, Ana now owes Bo 40\u00A0kr.");
        user.inspect("take-back");
        user.tap("promptConfirm");
        QTRY_VERIFY(user.read("noticeText").startsWith("Removed 1 game"));
        user.tap("noticeAction");
        QTRY_COMPARE(user.read("noticeText"), "The import is back.");
        QVERIFY(viewLedger(user.store)->debts.empty());
        QCOMPARE(listPayments(user.store)->size(), 2U);
        QCOMPARE(keptLeagues(user.store)->size(), 1U);

        user.launch("ro");
        user.tapAll("receive|earlier");
        QVERIFY(!user.read("takeBack2").contains(Tr::tr("Undo")));
    }

    void aDoubleTapUndoesOnceAndSavingUnchangedKeepsRedo()
    {
        User user({360, 640});
        user.launchIn(setupOf("remi7", "Ana Bo"), QStringList(7, "Ana=0 Bo=35"));
        user.doubleTap("undo");
        QCOMPARE(user.stored().game.rounds.size(), 6U);
        QCOMPARE(user.read("noticeText"), "Taken back: round 7. The game goes on.");
        user.tap("undo");
        QCOMPARE(user.stored().game.rounds.size(), 5U);
        user.tapAll("cell6:0|advance|redo");
        QVERIFY(user.stored().state.finished());
    }

    void redoWorksAfterARestart()
    {
        User user({360, 640});
        user.launchIn(setupOf("remi7", "Ana Bo"), QStringList(6, "Ana=0 Bo=35"));
        user.tap("undo");
        user.launch();
        user.press(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(user.stored().game.rounds.size(), 6U);
    }

    void otherRulesStayInTheirGameUnlessTheTableKeepsThem()
    {
        User user({360, 640});
        user.launchIn(setupOf("remi7", "Ana Bo"), {"Ana=0 Bo=35"});
        const auto edit = [&](const QString &goingOut) {
            user.tapAll("thisGame|changeRules|ownRules|topic3");
            user.fill("rule:going_out", goingOut);
            user.tap("back");
        };
        edit("-10");
        user.tap("back");
        QCOMPARE(houseRulesOf(user), 0);
        user.launch();
        edit("-25");
        user.tap("keepRules");
        user.inspect("keep-rules");
        user.tapAll("playRules|dismiss");
        QCOMPARE(houseRulesOf(user), 1);
        edit("-50");
        user.tap("playRules");
        QCOMPARE(user.read("total:Ana"), "−50");
        user.tap("noticeAction");
        QCOMPARE(user.read("total:Ana"), "−25");
        QCOMPARE(rulesById(user.store, user.stored().game.rules.id)->goingOut, -25);
    }

    void aHalfTypedRoundOutlastsAnEndAndALeave()
    {
        User user({360, 640});
        user.launchIn(setupOf("remi7", "Ana Bo Cy"), {"Ana=0 Bo=1 Cy=2"});
        user.type("135>7");
        user.press(Qt::Key_Escape);
        user.tapAll("thisGame|endEarly|thisGame|playOn|dismiss");
        if (user.sees("advance"))
            user.press(Qt::Key_Escape);
        user.tapAll("thisGame|seat:Bo|leave|noticeAction");
        if (user.sees("closeSheet"))
            user.tap("closeSheet");
        user.tap("enterScores");
        user.type(">");
        QCOMPARE(user.read("total:Bo") + ' ' + user.read("total:Cy"), "36 9");
    }

    void aDraftsCardsAreCountedAgainByOtherRules()
    {
        User user({360, 640});
        RuleSet cheap = houseRules("remi7", 0, 100);
        cheap.handValues.front() = 25;
        user.launchIn({.rules = cheap, .players = {"Ana", "Bo"}});
        user.tapAll("out:Ana|cards|rankX|rankX");
        QCOMPARE(user.read("counted"), "50");
        QVERIFY(changeGame(user.store, {1}, {.rules = preset("remi7")}));
        QTRY_COMPARE(user.read("counted"), "100");
        user.tap("advance");
        QCOMPARE(user.stored().state.standings[1].total, 100);
    }

    void aClubNightsSetUpIsAsItWasLeft()
    {
        User user({360, 640});
        user.launch();
        user.platform.clipboard = "Ana,Bo,Cy";
        user.tapAll("tournament|pasteList|paste|addList|moneyFold");
        user.fill("buyIn", "50");
        user.tapAll("back|tournament");
        QCOMPARE(user.read("moneyFold"), "Buy-in: 50\u00A0kr each");
        user.tap("start");
        QCOMPARE(user.stored().state.cash->paidIn(), 150);
    }

    void aChangeToAKeptLeagueIsOfferedAndItCanBeRenamed()
    {
        User user({360, 640});
        addFinishedGame(user);
        QVERIFY(keepLeague(user.store, {.name = "Ours", .best = 3}));
        user.launch();
        user.tapAll("league|openTitle|league:Ours|scope|bestMore|showLeague");
        user.inspect("league-changed");
        user.tapAll("keepChange|dismiss|openTitle|renameLeague");
        user.fill("promptField", "Theirs>");
        QCOMPARE(keptLeagues(user.store).value(), std::vector({LeagueRules{.name = "Theirs", .best = 4}}));
    }

    void aGameThatWasPaidForLeadsToMoneyAndItsDeletionSaysWhoOwes()
    {
        User user({360, 640});
        user.launchIn(setupOf("remi500", "Ana Bo", {.settings = {.ladder = {1}, .chipValue = 100}}), {"Ana=50 Bo=0"});
        user.tapAll("closePayments|thisGame|settleUp|debt:Bo>Ana 50|paidAPart");
        user.type("50");
        user.tapAll("paidOn|paidDatePick|monthBefore");
        user.inspect("pick-a-date");
        user.tapAll("day15|promptConfirm|dismiss|back");
        const QDate before = QDate::currentDate().addMonths(-1);
        QCOMPARE(listPayments(user.store)->at(0).date, QDate(before.year(), before.month(), 15));
        user.tapAll("thisGame|moveToBin");
        QCOMPARE(
            user.read("noticeText"),
            "The game is deleted. It waits in the bin, under History. After what has been paid, Ana now owes Bo 50\u00A0kr.");
        user.tap("noticeAction");
        QVERIFY(viewLedger(user.store)->debts.empty());
    }

    void aDateInTheFutureIsAskedAbout()
    {
        User user({360, 640});
        addFinishedGame(user);
        user.launch();
        user.tapAll("history|fromPaper|player:Ana|player:Bo");
        user.fill("paperTotal:Ana", "1");
        user.fill("paperTotal:Bo", "2");
        user.fill("paperDate", "12.7.2962");
        user.tap("addPaperGame");
        QVERIFY(user.read("noticeText").contains("is in the future"));
        QCOMPARE(gamesOf(user), 1);
        user.tap("noticeAction");
        QCOMPARE(user.stored(2).game.date, QDate(2962, 7, 12));
    }
};

REMI_SUITE(KeepingTest)
#include "keeping_test.moc"
