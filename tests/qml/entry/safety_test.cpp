#include "app/service/scratch.h"
#include "tests/qml/user.h"
#include "tests/support/suite.h"
#include "tests/support/table.h"

#include <QSemaphore>
#include <QThread>

#include <thread>

using namespace remi;
using namespace remi::test;

class SafetyTest : public QObject
{
    Q_OBJECT

    static constexpr QSize phone{360, 640};

    static void expectRefusedSave(User &user, const QString &cause)
    {
        const QByteArray before = contentsOf(user.path);
        user.punch(">");
        QVERIFY2(user.read("noticeText").contains(cause), qPrintable(user.read("noticeText")));
        QCOMPARE(user.read("result:Bo"), "35");
        QCOMPARE(contentsOf(user.path), before);
    }

private slots:
    void theAppReopensOnAHalfTypedRound()
    {
        User user(phone);
        user.launchIn(setupOf("remi7", "Ana Bo Cy"), {"Ana=0 Bo=5 Cy=8"});
        user.tap("out:Cy");
        user.punch("20+4>1");
        user.taps();
        user.launch();
        QCOMPARE(user.read("result:Ana"), "24");
        QCOMPARE(user.taps(), 0);
        user.punch("7>");
        QCOMPARE(user.read("total:Bo"), "22");
    }

    void aDraftReachesTheDiskWithoutAGoodbye()
    {
        User user(phone);
        user.launchIn(setupOf("remi7", "Ana Bo"));
        user.type("135");
        QTRY_VERIFY(outsideSql(user.path, {"SELECT draft FROM drafts"}).toString().contains("35"));
    }

    void aCorrectionDoesNotLoseTheRoundBeingTyped()
    {
        User user({1280, 800});
        user.launchIn(setupOf("remi7", "Ana Bo Cy"), {"Ana=0 Bo=5 Cy=8"});
        user.type("140>");
        user.tap("cell1:2");
        user.type("9>>60>");
        QCOMPARE(user.read("total:Bo"), "45");
        QCOMPARE(user.read("total:Cy"), "69");
    }

    void aDoubleTapSavesOnceButTypesTwice()
    {
        User user(phone);
        user.launchIn(setupOf("remi7", "Ana Bo"));
        user.doubleTap("out:Ana");
        user.doubleTap("key3");
        user.doubleTap("advance");
        QCOMPARE(user.stored().game.rounds.size(), 1U);
        QCOMPARE(user.read("total:Bo"), "33");
        QVERIFY(user.sees("out:Bo"));
    }

    void aDoubtWaitsForAPauseAndIsSeenBeforeItIsSaved()
    {
        User user(phone);
        user.launchIn(setupOf("remi7", "Ana Bo"));
        user.type("11");
        QVERIFY(!user.sees("doubt"));
        QTRY_COMPARE(user.read("advance"), "Save anyway");
        user.look("doubt");
        user.type("5");
        QCOMPARE(user.read("advance"), "Save");
        user.type("55>");
        QCOMPARE(user.read("doubt"), "As much as 1555? A hand is worth 470 at most.");
        user.type(">");
        QCOMPARE(user.read("total:Bo"), "1555");
    }

    void undoReopensTheRoundWithItsNumbers()
    {
        User user(phone);
        user.launchIn(setupOf("remi500", "Ana Bo"), {"Ana=50/0 Bo=30/10"});
        user.tap("undo");
        QVERIFY(user.stored().game.rounds.empty());
        user.tap("cell1:0");
        QCOMPARE(user.read("result:Bo"), "20");
        user.punch("60>");
        QCOMPARE(user.read("total:Ana"), "60");
    }

    void aFullDiskKeepsWhatWasTyped()
    {
        User user(phone);
        user.launchIn(setupOf("remi7", "Ana Bo"));
        user.type("135");
        {
            const FullDisk full(1000);
            user.type(">");
        }
        QVERIFY(user.read("noticeText").contains("disk is full"));
        QVERIFY(user.stored().game.rounds.empty());
        user.look("disk-full");
        user.type(">");
        QCOMPARE(user.read("total:Bo"), "35");
    }

    void aLockedDatabaseKeepsWhatWasTyped()
    {
        User user(phone);
        user.launchIn(setupOf("remi7", "Ana Bo"));
        user.store.db().exec("BEGIN EXCLUSIVE");
        user.type("135");
        expectRefusedSave(user, "locked");
        user.store.db().exec("ROLLBACK");
        user.punch(">");
        QCOMPARE(user.read("total:Bo"), "35");
    }

    void aReadOnlyDatabaseKeepsWhatWasTyped()
    {
        User user(phone);
        user.launchIn(setupOf("remi7", "Ana Bo"));
        makeReadOnly(user.path);
        user.launch();
        user.type("135");
        expectRefusedSave(user, "read-only");
    }

    void aFileThatCannotBeOpenedIsExplained_data()
    {
        QTest::addColumn<QString>("sql");
        QTest::addColumn<QString>("cause");
        QTest::newRow("newer") << "PRAGMA user_version = 99" << "newer Remi";
        QTest::newRow("foreign") << "PRAGMA application_id = 7" << "another program";
        QTest::newRow("damaged") << "" << "damaged";
    }

    void aFileThatCannotBeOpenedIsExplained()
    {
        QFETCH(QString, sql);
        QFETCH(QString, cause);
        User user(phone);
        const QByteArray sound = contentsOf(user.path);
        if (sql.isEmpty())
            writeFile(user.path, sound.first(5000));
        else
            outsideSql(user.path, {sql});
        const QByteArray before = contentsOf(user.path);
        user.launch();
        QVERIFY(user.read("fault").contains(cause));
        QCOMPARE(contentsOf(user.path), before);
        user.look("fault");

        writeFile(user.path, sound);
        user.tap("tryAgain");
        QVERIFY(user.sees("remi500"));
    }

    void anotherWritersRoundAppearsAndKeepsWhatWasTyped()
    {
        User user({1280, 800});
        const GameId id = user.launchIn(setupOf("remi7", "Ana Bo"));
        user.type("135");
        QVERIFY(saveRound(user.store, {id}, inputFrom(user.stored().game, "Ana=0 Bo=53")));
        QTRY_COMPARE(user.read("total:Bo"), "53");
        QCOMPARE(user.read("result:Bo"), "35");
        QCOMPARE(user.read("title"), "Correct round 1");
    }

    void undoNeverCostsAHalfTypedRound()
    {
        User user(phone);
        user.launchIn(setupOf("remi7", "Ana Bo Cy"), {"Ana=0 Bo=5 Cy=8"});
        user.type("145>20");
        user.tapAll("back|enterScores|undo");
        QCOMPARE(user.read("result:Cy"), "10");
        user.launch();
        user.tap("undo");
        QVERIFY(user.read("noticeText").startsWith("Round 2 is half typed."));
        QCOMPARE(user.read("result:Bo"), "50");
        QCOMPARE(user.stored().game.rounds.size(), 1U);
    }

    void aPreferenceThatMetALockIsStoredLater()
    {
        User user({360, 568});
        user.launch();
        user.tap("settings");
        user.store.db().exec("BEGIN EXCLUSIVE");
        user.tap("theme2");
        user.store.db().exec("ROLLBACK");
        QTRY_COMPARE(keptPreferences(user.store).value().value("theme"), "dark");
    }

    void closingWaitsForALockToPass()
    {
        for (const bool typing : {true, false}) {
            User user(phone);
            user.launchIn(setupOf("remi7", "Ana Bo"));
            QSemaphore locked;
            QSemaphore closing;
            const std::jthread other([&] {
                Store store = openStore(user.path).value();
                store.db().exec("BEGIN IMMEDIATE");
                locked.release();
                closing.acquire();
                QThread::msleep(200);
                store.db().exec("ROLLBACK");
            });
            locked.acquire();
            if (typing)
                user.type("135");
            else
                user.tapAll("back|settings|theme2");
            closing.release();
            user.launch();
            if (typing)
                QCOMPARE(user.read("result:Bo"), "35");
            else
                QCOMPARE(keptPreferences(user.store).value().value("theme"), "dark");
        }
    }
};

REMI_SUITE(SafetyTest)
#include "safety_test.moc"
