#include "app/service/backups.h"
#include "app/service/demo.h"
#include "app/service/gamelists.h"
#include "app/service/players.h"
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

    /// Whether the preview's first game has this name and total, such as "Ana 80".
    static bool showsTotal(User &user, const QString &total)
    {
        const auto games = rowsOf<GameCardRow>(*user.shell().application().current(), "games");
        return !games.isEmpty() && games.first().spoken.split(", ").contains(total);
    }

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
        user.tapAll("byKind|kind1");
        QVERIFY(!user.sees("game5"));
        user.look("history-filter");
        user.tapAll("showAll|byPlayer|pick:Rachel");
        QVERIFY(user.sees("game3") && !user.sees("game5"));
        user.tapAll("byPeriod|period4");
        user.fill("until", "2001>");
        QVERIFY(!user.sees("game3"));

        user.tapAll("league|scope|kindFold|kind2|showLeague");
        QTRY_COMPARE(user.read("board:Sofie"), "1. Sofie, Games 1, Wins 1, Points 8, Of max 100%");
        user.look("leaderboard");
        user.tap("board:Sofie");
        QTRY_COMPARE(user.read("figure:Goes out"), "29%");
        user.look("player");
        user.tap("allTheirGames");
        QVERIFY(user.sees("game5") && !user.sees("game4"));
        user.tap("back");
        user.tapAll("menu|rename");
        user.fill("promptField", "Sophie>");
        QCOMPARE(user.read("title"), "Sophie");
        user.tapAll("menu|archive");
        const std::vector<Player> offered = knownPlayers(user.store).value();
        QVERIFY(!findBy(offered, "Sophie", &Player::name));

        user.tapAll("menu|merge|pick:Rachel");
        QVERIFY(!user.sees("pick:Lars"));
        user.look("merge");
        user.tap("promptConfirm");
        QCOMPARE(user.read("title"), "Rachel");
        QCOMPARE(user.stored(5).game.nameOf(2), "Rachel");
        user.tap("noticeAction");
        QCOMPARE(user.stored(5).game.nameOf(2), "Sophie");
    }

    void pastedScoresArePreviewedCorrectedAndTakenBack()
    {
        User user({360, 640});
        user.launch();
        user.platform.clipboard = "Ana\tBo\n10\t5\n30\t15\n35\t45\n80\t50";
        user.tap("receive");
        user.tap("importPasted");
        QTRY_VERIFY(user.read("doubt").endsWith("running totals."));
        user.look("import-doubt");
        user.tap("numbers1");
        QTRY_VERIFY(showsTotal(user, "Ana 80"));
        user.look("import");
        user.tap("confirmImport");
        QTRY_COMPARE(user.read("noticeText"), "Imported 1 game.");
        QCOMPARE(user.stored().game.rounds.size(), 4U);
        user.tapAll("dismiss|receive|earlier|takeBack1|promptConfirm");
        QTRY_COMPARE(user.read("noticeText"), "Removed 1 game.");
    }

    void aHeadingIsTappedToSayWhatItsColumnIs_data() { addWindowSizes(); }

    void aHeadingIsTappedToSayWhatItsColumnIs()
    {
        QFETCH(QSize, size);
        User user(size);
        user.launch();
        user.platform.clipboard = "Dato;Runde;Ingrid;Lars;Åse;;Vær";
        for (int row = 0; row < 14; ++row)
            user.platform.clipboard += QString("\n%1.07.2019;%2;%3;%4;%5;%6;sol")
                                           .arg(12 + row / 7)
                                           .arg(row % 7 + 1)
                                           .arg(row % 3 == 0 ? 0 : 11 * row % 90 + 2)
                                           .arg(row % 3 == 1 ? 0 : 45)
                                           .arg(row % 3 == 2 ? 0 : 90 - 6 * row)
                                           .arg(17 + row % 4);
        user.tapAll("bringIn|importPasted");
        QTRY_VERIFY(user.read("doubt").endsWith("Tap its heading, and say what the column is."));
        user.look("import-asks");
        user.tapAll("column:F|role:Left out");
        QTRY_COMPARE(user.read("chosenGame"), "Norwegian Remi, Suggested");
        QVERIFY(user.sees("newGame:Ingrid wins") && user.sees("newGame:Åse wins"));
        user.look("import-grid");
        QVERIFY(listGames(user.store, {})->empty());
        user.tap("confirmImport");
        QTRY_COMPARE(user.read("noticeText"), "Imported 2 games.");
        QCOMPARE(user.stored(2).game.rules.id, "remi7");
    }

    void thePreviewAsksAboutALineWithNoRoundNumber()
    {
        User user({360, 640});
        user.launch();
        user.platform.clipboard = "Round\tAna\tBo\n1\t5\t7\n2\t9\t2\nBonus\t1\t3";
        user.tapAll("receive|importPasted");
        QTRY_VERIFY(user.sees("unnumbered1"));
        user.tap("unnumbered1");
        QTRY_VERIFY(showsTotal(user, "Ana 14"));
        user.look("import-unnumbered");
        user.tap("unnumbered0");
        QTRY_VERIFY(showsTotal(user, "Ana 15"));
    }

    void aWorkbooksSheetIsPickedInThePreview()
    {
        User user({360, 640});
        user.launch();
        TestWorkbook book;
        book.addSheet("Money", TestWorkbook::rowsOf("Ana,Bo\n0.5,1.5"))
            .addSheet("&lt;b>May", TestWorkbook::rowsOf("Ana,Bo\n5,7"));
        user.tapAll("receive|importFile");
        user.platform.pick(File{"s.xlsx", book.bytes()});
        QTRY_VERIFY(user.sees("sheet1"));
        user.look("import-sheet");
        user.tap("sheet1");
        QTRY_VERIFY(showsTotal(user, "Ana 5"));

        // Only the last of several quick changes is shown.
        auto *preview = qobject_cast<ImportModel *>(user.shell().application().current());
        QSignalSpy shown(preview, &ImportModel::changed);
        for (const int sheet : {0, 1, 0})
            preview->answer("sheet", sheet);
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
        user.tapAll("receive|importPasted");
        QTRY_VERIFY(showsTotal(user, "Ana 55"));
        user.tapAll("otherGame|rules0");
        QTRY_VERIFY(user.read("chosenGame") == "Remi 500" && user.find("confirmImport")->isEnabled());
        user.tap("confirmImport");
        QTRY_COMPARE(user.read("noticeText"), "Imported 1 game.");
        QCOMPARE(user.stored().game.rules.id, "remi500");
        user.tapAll("dismiss|history|game1");
        QCOMPARE(user.read("winner"), "Ana wins");
        QVERIFY(!user.sees("rematch"));
        user.look("no-rematch");
    }

    void aGameIsExportedAsAPicture()
    {
        User user({1280, 800});
        user.launchIn(setupOf("remi7", "Ana Bo"), {"Ana=0 Bo=5"});
        user.tapAll("send|sendPicture|noticeAction");
        QTRY_VERIFY(user.read("noticeText").startsWith("Saved as"));
        QCOMPARE(user.platform.saved.at(0).name, "remi-" + user.stored().game.date.toString(Qt::ISODate) + ".png");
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
        QCOMPARE(contentsOf(keptCopies(user.path).front().path), damaged);

        user.tapAll("dismiss|back|settings|restore");
        QCOMPARE(user.platform.request.folder, backupFolder(user.path));
        user.platform.pick(File{"backup.db", contentsOf(newestGoodBackup(user.path).value())});
        QTRY_COMPARE(user.read("total:Bo"), "5");
    }
};

REMI_SUITE(HistoryTest)
#include "history_test.moc"
