#include "tests/exchange/devices.h"
#include "tests/qml/user.h"
#include "tests/support/suite.h"

#include "app/service/language.h"
#include "app/service/scratch.h"

using namespace remi;
using namespace remi::test;

/// One book on several phones, through the real window.
class DevicesTest : public QObject
{
    Q_OBJECT

    static void waitForAnswer(User &user)
    {
        QTRY_VERIFY(!user.shell().application().current()->property("job").value<Job *>()->isRunning());
    }

    static void receive(User &user, const QByteArray &sent)
    {
        user.platform.clipboard = QString::fromUtf8(sent);
        user.tapAll("receive|importPasted");
        waitForAnswer(user);
    }

    static void playThreeRounds(Device &phone, const QString &third)
    {
        phone.start("remi7", "Ana Bo Lars " + third, forMoney());
        for (const char *round : {"Ana=0 Bo=35 Lars=72 %1=40", "Ana=42 Bo=0 Lars=83 %1=24", "Ana=0 Bo=64 Lars=9 %1=50"})
            QVERIFY(phone.play(QString(round).arg(third)));
    }

    /// Both have a game of Ana and Bo, and Bo's score in its second round differs. Each has noted the same payment.
    static QByteArray bookThatDisagrees(User &user)
    {
        Device other;
        other.start("points-low", "Ana Bo Stef", forMoney());
        [&] {
            QVERIFY(other.play("Ana=20 Bo=0 Stef=45") && other.play("Ana=5 Bo=30 Stef=0") && endGame(other.store, {1}));
            Progress progress;
            QVERIFY(runImport(user.store, planned(user.store, other.book()).value(), "first", progress).result());
            QVERIFY(correctRound(user.store, {1}, inputFrom(user.stored().game, "Bo=10", 2)) &&
                    other.correct(2, "Bo=70"));
            QVERIFY(recordPayment(user.store, "Bo", "Ana", 5000, {2026, 12, 19}));
            QVERIFY(recordPayment(other.store, "Bo", "Ana", 5000, {2026, 12, 20}));
            QVERIFY(renamePlayer(other.store, "Stef", "Ștefan") &&
                    startGame(user.store, setupOf("remi7", "Ana Ingrid")));
            QVERIFY(other.play("Ana=0 Ingird=25", other.start("remi7", "Ana Ingird", forMoney())));
        }();
        return other.book();
    }

private slots:
    void cleanup() { useLanguage("en"); }

    void aRunningGameIsHandedOverInThreeTaps_data() { addWindowSizes(); }

    void aRunningGameIsHandedOverInThreeTaps()
    {
        QFETCH(QSize, size);
        QString code;
        {
            User user(size);
            user.launchIn(setupOf("remi7", "Ana Bo"), {"Ana=0 Bo=35", "Ana=42 Bo=0", "Ana=0 Bo=64"});
            user.taps();
            user.tap("send");
            code = user.find("code")->property("url").toString();
            QCOMPARE(user.taps(), 1);
            user.inspect("send");
            user.tapAll("closeSheet|back");
            QCOMPARE(user.read("sentAway"), "Sent to another phone");
            user.inspect("sent");
        }
        User user(size);
        user.platform.scans = true;
        QVERIFY(startGame(user.store, setupOf("remi500", "Bo Ana")));
        user.launch();
        user.tap("receive");
        QVERIFY(user.platform.camera.height() >= 120);
        user.platform.see(code);
        waitForAnswer(user);
        QCOMPARE(user.read("confirmArrival"), "Keep score from round 4");
        QCOMPARE(user.read("who:Bo"), "Bo, Your Bo");
        user.tap("confirmArrival");
        QTRY_COMPARE(user.read("total:Bo"), "99");
        QCOMPARE(user.taps(), 2);
        QVERIFY(!user.find("undo")->isEnabled());
        user.tap("noticeAction");
        QCOMPARE(user.read("noticeText"), "Taken back. All is as it was.");
        QCOMPARE(listGames(user.store, {})->size(), 1U);
    }

    void aDoubtfulNameIsAskedAboutAndANamesakeKeptApart()
    {
        Device other;
        playThreeRounds(other, "Ingrid.H");
        User user({360, 640});
        QVERIFY(startGame(user.store, setupOf("remi7", "Ana Bo Ingrid Lars")));
        user.launch();
        receive(user, other.link());
        QVERIFY(!user.find("confirmArrival")->isEnabled());
        user.tap("ours:Ingrid.H");
        waitForAnswer(user);
        user.inspect("arrived");
        user.tap("who:Bo");
        user.inspect("who");
        user.tap("someoneNew");
        user.fill("promptField", "ana");
        user.tap("promptConfirm");
        QCOMPARE(user.read("noticeText"), "One of your players is called ana. Pick another name.");
        user.fill("promptField", "Bo K");
        user.tap("promptConfirm");
        waitForAnswer(user);
        QCOMPARE(user.read("who:Bo"), "Bo, Added as Bo K");
        user.tap("confirmArrival");
        QTRY_VERIFY(user.sees("undo"));
        QCOMPARE(user.read("total:Ingrid"), "114");
        QCOMPARE(playerNames(user.store).value(), QStringList({"Ana", "Bo", "Bo K", "Ingrid", "Lars"}));
    }

    void twoBooksCatchUp_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("text");
        QTest::newRow("phone") << QSize(360, 640) << "en" << "100";
        QTest::newRow("desktop") << QSize(1280, 800) << "en" << "100";
        QTest::newRow("sideways") << QSize(640, 360) << "nb" << "100";
        QTest::newRow("large") << QSize(320, 568) << "ro" << "200";
    }

    void twoBooksCatchUp()
    {
        QFETCH(QSize, size);
        QFETCH(QString, language);
        QFETCH(QString, text);
        User user(size);
        const QByteArray book = bookThatDisagrees(user);
        QVERIFY(keepPreference(user.store, "text-size", text) && keepPreference(user.store, "currency", "kr"));
        user.launch(language);
        receive(user, book);
        user.inspect("catch-up");
        for (const char *answer : {"ours:Ingird", "answer0:1", "answer1:0"}) {
            QVERIFY(!user.find("confirmArrival")->isEnabled());
            user.tap(answer);
            waitForAnswer(user);
            user.inspect(QString("catch-up-") + QString(answer).remove(':'));
        }
        if (language == "en")
            QCOMPARE(
                user.read("answer0:1"),
                "70, on the other, Ana wins, 20 ahead of Ștefan, Ana owes Ștefan 25\u00A0kr\nBo owes Ștefan 5\u00A0kr");
        user.tap("confirmArrival");
        QTRY_VERIFY(user.sees("lack"));
        user.inspect("caught-up");
        QCOMPARE(user.stored().state.standings[1].total, 70);
        QCOMPARE(listPayments(user.store)->size(), 1U);
        QCOMPARE(playerNames(user.store).value(), QStringList({"Ana", "Bo", "Ingrid", "Ștefan"}));
        user.tap("sendBook");
        QTRY_COMPARE(user.platform.saved.size(), 1U);
        user.tapAll("dismiss|undoArrival");
        QCOMPARE(user.stored().state.standings[1].total, 10);
        QCOMPARE(playerNames(user.store).value(), QStringList({"Ana", "Bo", "Ingrid", "Stef"}));
    }

    void theWholeBookIsSentInTwoTaps()
    {
        User user({360, 640});
        QVERIFY(startGame(user.store, setupOf("remi7", "Ana Bo")));
        user.launch();
        user.tapAll("receive|sendBook");
        QTRY_COMPARE(user.platform.saved.size(), 1U);
        QCOMPARE(user.taps(), 2);
        QCOMPARE(Device().receive(user.platform.saved.front().bytes).value().games, 1);
    }

    void aRefusedCameraLeavesPasteAndFile()
    {
        User user({360, 640});
        user.platform.scans = true;
        user.launch();
        user.tap("receive");
        user.platform.see(fail(ErrorCode::FileError, "Allow it."));
        QCOMPARE(user.read("cameraFault"), "Allow it.");
        QVERIFY(user.platform.camera.isEmpty() && user.sees("importPasted") && user.sees("importFile"));
        user.inspect("no-camera");
        user.tap("scanAgain");
        QVERIFY(!user.platform.camera.isEmpty());
    }

    void aLinkThatIsCutShortSaysSo()
    {
        Device other;
        playThreeRounds(other, "Di");
        User user({360, 640});
        user.launch();
        receive(user, other.link().chopped(40));
        QVERIFY(user.find("refusal")->property("text").toString().contains("cut short"));
        user.inspect("cut-short");
        user.tap("tryAgain");
        QVERIFY(user.sees("importFile"));
    }

    void aFinishedGameMakesNoDebtUntilItIsSwitchedOn()
    {
        Device other;
        playThreeRounds(other, "Di");
        QVERIFY(endGame(other.store, {1}));
        User user({360, 640});
        user.platform.apartFromApp = true;
        user.launch();
        user.platform.openWith(File{.bytes = other.link()});
        waitForAnswer(user);
        QVERIFY(user.read("remark").contains("makes no debt"));
        user.inspect("finished-game");
        user.tap("copyLink");
        QCOMPARE(user.platform.clipboard.toUtf8(), other.link());
        user.tap("confirmArrival");
        QTRY_VERIFY(user.sees("winner"));
        QVERIFY(viewLedger(user.store)->debts.empty());
        user.tapAll("thisGame|inMoney");
        QCOMPARE(viewLedger(user.store)->debts.size(), 3U);
    }

    void anArrivalThatTheBrowserCannotStoreIsTakenBack()
    {
        Device other;
        playThreeRounds(other, "Di");
        User user({360, 640});
        user.launch();
        receive(user, other.book());
        user.platform.storesSlowly = true;
        user.tap("confirmArrival");
        waitForAnswer(user);
        QVERIFY(!user.sees("lack"));
        user.platform.finishStoring(fail(ErrorCode::DiskFull, "No room."));
        QCOMPARE(user.read("noticeText"), "No room.");
        QVERIFY(listGames(user.store, {})->empty());
    }
};

REMI_SUITE(DevicesTest)
#include "devices_test.moc"
