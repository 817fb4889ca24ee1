#include "app/service/backups.h"
#include "app/service/demo.h"
#include "app/service/files.h"
#include "app/service/scratch.h"
#include "tests/qml/user.h"
#include "tests/support/suite.h"

using namespace remi;
using namespace remi::test;

/// What the window does differently in a browser. The browser itself is tested in tests/browser.
class InBrowserTest : public QObject
{
    Q_OBJECT

    static void addFinishedGames(User &user, int count)
    {
        for (int game = 0; game < count; ++game) {
            const GameId id = startGame(user.store, setupOf("remi7", "Ana Bo")).value().game.id;
            QVERIFY(endGame(user.store, {id}));
        }
    }

private slots:
    void aBackupIsAdvisedFromTenNewGamesUntilOneIsMade()
    {
        User user({360, 640});
        user.platform.storedIn = Storage::MayBeEvicted;
        addFinishedGames(user, 9);
        user.launch();
        QVERIFY(!user.sees("backUp"));

        addFinishedGames(user, 1);
        user.launch();
        QCOMPARE(user.read("backUp"), "Back up 10 new games");
        user.look("backup-advice");
        user.tap("backUp");
        QTRY_COMPARE(countOf(user.platform.saved), 1);
        QVERIFY(user.platform.saved[0].bytes.startsWith("SQLite format 3"));
        user.tapAll("dismiss|back");
        QVERIFY(user.sees("settings"));
        QVERIFY(!user.sees("backUp"));
    }

    void aBackupThatWaitsForATapIsNotMadeYet()
    {
        User user({360, 640});
        user.platform.storedIn = Storage::MayBeEvicted;
        user.platform.savesBy = Handover::NeedsTap;
        addFinishedGames(user, 10);
        user.launch();
        user.tap("backUp");
        QTRY_VERIFY(user.read("noticeText").endsWith(".db is ready, and not saved yet."));
        QCOMPARE(gamesSinceBackup(user.store).value(), 10);

        user.platform.savesBy = Handover::Downloaded;
        user.tap("noticeAction");
        QVERIFY(user.read("noticeText").endsWith(".db among your downloads."));
        QCOMPARE(gamesSinceBackup(user.store).value(), 0);
    }

    void aDesktopAdvisesNoBackup()
    {
        User user({360, 640});
        addFinishedGames(user, 10);
        user.launch();
        QVERIFY(!user.sees("backUp"));
        user.tap("settings");
        QVERIFY(!user.sees("storage"));
    }

    void settingsSayWhetherTheBrowserKeepsTheScores()
    {
        User user({360, 640});
        user.platform.storedIn = Storage::MayBeEvicted;
        user.launch();
        user.tap("settings");
        QVERIFY(user.read("storage").contains("has not promised"));
        user.platform.storedIn = Storage::KeptByBrowser;
        user.tapAll("back|settings");
        QVERIFY(user.read("storage").contains("has promised"));
    }

    void theWallIsAPageWhereThereIsOneWindow()
    {
        User user({1024, 640});
        user.platform.severalWindows = false;
        QVERIFY(addDemoGames(user.store));
        user.launch();
        user.tapAll("continue6|wall");
        QCOMPARE(user.read("wallHeadline"), "Round 5");
        QVERIFY(!wallWindow());
        user.look("wall-page");
        user.tap("closeWall");
        QTRY_VERIFY(!user.sees("wallHeadline"));
        QVERIFY(user.sees("table1"));
    }
};

REMI_SUITE(InBrowserTest)
#include "inbrowser_test.moc"
