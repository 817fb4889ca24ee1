#include "app/service/backups.h"
#include "app/service/demo.h"
#include "app/viewmodels/files/importmodel.h"
#include "tests/exchange/workbooks.h"
#include "tests/qml/user.h"
#include "tests/support/suite.h"
#include "tests/support/table.h"

#include <QGuiApplication>
#include <QSignalSpy>

using namespace remi;
using namespace remi::test;

class HistoryTest : public QObject
{
    Q_OBJECT

private slots:
    void gamesAreFoundAndPlayersHaveRecords_data() { addWindowSizes(); }

    void gamesAreFoundAndPlayersHaveRecords()
    {
        QFETCH(QSize, size);
        User user(size);
        QVERIFY(addDemoGames(user.store));
        user.launch();
        user.tap("history");
        user.look("history");
        user.fill("search", "åse");
        QVERIFY(user.sees("game5") && !user.sees("game4"));
        user.tapAll("filterFold|kind1");
        QVERIFY(!user.sees("game5"));
        user.look("history-filter");

        user.tapAll("players|filterFold|kind2|filterFold");
        QTRY_COMPARE(user.read("board:Sofie"), "Sofie, 1 game · average 261, wins: 1");
        user.look("leaderboard");
        user.tap("board:Sofie");
        QTRY_COMPARE(user.read("Norwegian Remi:Goes out"), "29%");
        user.look("player");
        user.tapAll("menu|rename");
        user.fill("promptField", "Sophie>");
        QCOMPARE(user.read("title"), "Sophie");
        user.tapAll("menu|archive");
        const std::vector<Player> offered = knownPlayers(user.store).value();
        QVERIFY(!findBy(offered, "Sophie", &Player::name));
    }

    void pastedScoresArePreviewedCorrectedAndTakenBack()
    {
        User user({360, 640});
        user.launch();
        user.platform.clipboard = "Ana\tBo\n10\t5\n30\t15\n35\t45\n80\t50";
        user.tapAll("history|files");
        user.look("files");
        user.tap("importPasted");
        QTRY_VERIFY(user.read("doubt").endsWith("running totals. Answer under “The numbers” below."));
        user.look("import-doubt");
        user.tap("numbers2");
        QTRY_VERIFY(user.sees("total:Ana 80"));
        user.look("import");
        user.tap("confirmImport");
        QTRY_COMPARE(user.read("noticeText"), "Imported 1 game.");
        QCOMPARE(user.stored().game.rounds.size(), 4U);
        user.tap("takeBack1");
        QTRY_COMPARE(user.read("noticeText"), "Removed 1 game.");
    }

    void thePreviewAsksAboutALineWithNoRoundNumber()
    {
        User user({360, 640});
        user.launch();
        user.platform.clipboard = "Round\tAna\tBo\n1\t5\t7\n2\t9\t2\nBonus\t1\t3";
        user.tapAll("history|files|importPasted");
        QTRY_VERIFY(user.sees("unnumbered2"));
        user.tap("unnumbered2");
        QTRY_VERIFY(user.sees("total:Ana 14"));
        user.look("import-unnumbered");
        user.tap("unnumbered1");
        QTRY_VERIFY(user.sees("total:Ana 15"));
    }

    void aWorkbooksSheetIsPickedInThePreview()
    {
        User user({360, 640});
        user.launch();
        TestWorkbook book;
        book.addSheet("Money", TestWorkbook::rowsOf("Ana,Bo\n0.5,1.5"))
            .addSheet("&lt;b>May", TestWorkbook::rowsOf("Ana,Bo\n5,7"));
        user.tapAll("history|files|importFile");
        user.platform.pick(File{"s.xlsx", book.bytes()});
        QTRY_VERIFY(user.sees("sheet2"));
        user.look("import-sheet");
        user.tap("sheet2");
        QTRY_VERIFY(user.sees("total:Ana 5"));

        // Only the last of several quick changes is shown.
        auto *preview = qobject_cast<ImportModel *>(user.shell().application().current());
        QSignalSpy shown(preview, &ImportModel::changed);
        for (const int sheet : {1, 2, 0})
            preview->setProperty("sheet", sheet);
        QTRY_VERIFY(user.sees("doubt"));
        QCOMPARE(shown.count(), 1);
    }

    void aSheetOfMoreThanATableOffersNoRematch_data() { addWindowSizes(); }

    void aSheetOfMoreThanATableOffersNoRematch()
    {
        QFETCH(QSize, size);
        User user(size);
        user.launch();
        user.platform.clipboard = "Ana\tBo\tCy\tDi\tEd\n50\t-5\t10\t20\t30\n5\t45\t-10\t0\t15";
        user.tapAll("history|files|importPasted");
        QTRY_VERIFY(user.sees("total:Ana 55"));
        user.tapAll("rulesFold|rules1");
        QTRY_VERIFY(user.read("understood").startsWith("Remi 500"));
        user.tap("confirmImport");
        QTRY_COMPARE(user.read("noticeText"), "Imported 1 game.");
        QCOMPARE(user.stored().game.rules.id, "remi500");
        user.tapAll("dismiss|back|game1");
        QCOMPARE(user.read("winner"), "Ana wins");
        QVERIFY(!user.sees("rematch"));
        user.look("no-rematch");
    }

    void aGameIsExportedAsAPicture()
    {
        User user({1280, 800});
        user.launchIn(setupOf("remi7", "Ana Bo"), {"Ana=0 Bo=5"});
        user.tapAll("menu|export|export:png");
        QTRY_VERIFY(user.read("noticeText").startsWith("Saved as"));
        QCOMPARE(user.platform.saved.at(0).name, "remi-game-1.png");
        QVERIFY(!QImage::fromData(user.platform.saved.at(0).bytes).isNull());
    }

    void aDamagedDatabaseOffersTheNewestBackupAndIsKept()
    {
        User user({360, 640});
        user.launchIn(setupOf("remi7", "Ana Bo"), {"Ana=0 Bo=5"});
        QVERIFY(backUpIfDue(user.store));
        const QByteArray damaged = contentsOf(user.path).first(9000);
        writeFile(user.path, damaged);
        user.launch();
        user.look("rescue");
        user.tap("rescue");
        QCOMPARE(user.read("total:Bo"), "5");
        QCOMPARE(contentsOf(user.read("noticeText").section(" kept in ", 1).chopped(1)), damaged);

        user.tapAll("dismiss|back|history|files|restore");
        QCOMPARE(user.platform.request.folder, backupFolder(user.path));
        user.platform.pick(File{"backup.db", contentsOf(newestGoodBackup(user.path).value())});
        QTRY_COMPARE(user.read("total:Bo"), "5");
    }
};

REMI_SUITE(HistoryTest)
#include "history_test.moc"
