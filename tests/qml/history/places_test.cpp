#include "app/service/demo.h"
#include "app/service/imports.h"
#include "app/service/leagues.h"
#include "app/service/ledger.h"
#include "app/service/scratch.h"
#include "tests/qml/user.h"
#include "tests/support/suite.h"

#include <QUuid>

using namespace remi;
using namespace remi::test;

/// Tests the four places: Play, History, League and Money.
class PlacesTest : public QObject
{
    Q_OBJECT

    /// John wins each of these games in one round. David then owes him 45 for it, and Bob owes him 60.
    static void addGames(Store &store, int count)
    {
        Sitting table("remi500", "John David Bob", {.settings = {.ladder = {3}, .chipValue = 50}});
        table.play("John=500 David=470 Bob=460");
        ImportPlan plan;
        for (int index = 0; index < count; ++index) {
            plan.games.push_back(table.game);
            plan.games.back().uuid = QUuid::createUuid().toString(QUuid::WithoutBraces);
            plan.games.back().date = QDate(2020, 12, 31).addDays(index - count + 1);
        }
        Progress progress;
        QVERIFY(runImport(store, plan, "old.json", progress).result());
    }

    static void inspect(User &user, const QString &name)
    {
        const Job *job = user.shell().application().current()->property("job").value<Job *>();
        QTRY_VERIFY_WITH_TIMEOUT(!job || !job->isRunning(), 120'000);
        user.inspect(name);
    }

    std::map<int, TemporaryStore> m_libraries;

private slots:
    void eachPlaceIsSound_data()
    {
        QTest::addColumn<int>("games");
        QTest::addColumn<QSize>("size");
        const int many = qEnvironmentVariableIsSet("REMI_FEWER_CASES") ? 100 : 10'000;
        for (const int games : {0, 1, many}) {
            for (const QSize size : {QSize(360, 640), QSize(800, 1100), QSize(1280, 800)})
                QTest::addRow("%d games, %d", games, size.width()) << games << size;
        }
    }

    void eachPlaceIsSound()
    {
        QFETCH(const int, games);
        QFETCH(const QSize, size);
        if (!m_libraries.contains(games))
            addGames(m_libraries[games].store, games);
        User user(size);
        user.store = {};
        writeFile(user.path, contentsOf(m_libraries[games].path));
        user.launch();
        const QString suffix = '-' + QString::number(games);
        inspect(user, "play" + suffix);
        QCOMPARE(user.sees("bringIn"), games == 0);
        QCOMPARE(user.sees("again0"), games > 0);

        user.tap("history");
        inspect(user, "history" + suffix);
        QCOMPARE(user.sees("game" + QString::number(games)), games > 0);
        QCOMPARE(user.sees("openGame"), games > 0 && size.width() > 360);
        QVERIFY(user.sees("fromPaper"));

        QCOMPARE(user.sees("money"), games > 0);
        if (games > 0) {
            user.tap("money");
            inspect(user, "money" + suffix);
            QVERIFY(user.sees("debt:Bob>John " + QString::number(60 * games)));
        }

        user.tap("league");
        inspect(user, "league" + suffix);
        QCOMPARE(user.sees("noLeague"), games == 0);
        if (games == 0)
            return;
        QVERIFY(user.read("board:David").endsWith("Points " + numberText(2 * games) + ", Of max 50%"));
        user.tap("board:David");
        inspect(user, "player" + suffix);
        QCOMPARE(user.read("figure:Average"), "470.0");
        QVERIFY(user.sees(QString("rival:Bob %1–0").arg(games)));
    }

    void theFirstStartIsOneTapFromAGameWhichHidesTheBar()
    {
        User user({360, 568});
        user.launch();
        inspect(user, "first-start");
        user.tap("remi7");
        QCOMPARE(user.shell().application().current()->kind(), Page::NewGame);
        user.launchIn(setupOf("remi7", "Ana Bo"));
        QVERIFY(!user.sees("history"));
        user.tapAll("back|history|league");
        user.press(Qt::Key_Escape);
        QVERIFY(user.sees("continue1"));
    }

    void aDebtIsPaidInTwoTapsAndOnlyOnce_data() { addWindowSizes(); }

    void aDebtIsPaidInTwoTapsAndOnlyOnce()
    {
        QFETCH(const QSize, size);
        User user(size);
        addGames(user.store, 1);
        user.launch();
        user.tapAll("money|paid:Bob>John");
        QCOMPARE(user.taps(), 2);
        QCOMPARE(user.read("noticeText"), "Bob paid John 60\u00A0kr.");
        user.tap("noticeAction");
        QVERIFY(listPayments(user.store)->empty());

        // David's debt moves up to where Bob's was.
        user.doubleTap("paid:Bob>John");
        QCOMPARE(listPayments(user.store)->size(), 1U);

        user.tapAll("dismiss|debt:David>John 45|paidAPart");
        user.fill("amount", "12,505>");
        QVERIFY(user.read("noticeText").contains("two decimals"));
        user.fill("amount", "12,50>");
        QCOMPARE(user.read("leftToPay"), "32.50\u00A0kr");
        user.tapAll(user.sees("back") ? "dismiss|back" : "dismiss");
        QCOMPARE(user.read("toSettle"), "32.50\u00A0kr");
        inspect(user, "money-paid");
        user.tapAll("takeBack2|dismiss|play|settings|currency");
        user.fill("promptField", "lei>");
        user.tapAll("back|money|otherPayment|payer:John|payee:Bob");
        user.fill("amount", "1>");
        user.tapAll("dismiss|shareMoney");
        QCOMPARE(user.platform.shared.back().bytes, "Bob owes John: 61\u00A0lei\nDavid owes John: 32.50\u00A0lei");
    }

    void aFilterIsKeptAsALeagueAndShared()
    {
        User user({360, 640});
        addGames(user.store, 3);
        QVERIFY(addDemoGames(user.store));
        user.launch();
        user.tapAll("league|scope|period4");
        user.fill("from", "2021");
        user.fill("until", "2020>");
        QVERIFY(user.read("noticeText").contains("before it starts"));
        user.fill("from", "2020");
        user.tapAll("dismiss|bestMore|bestMore");
        inspect(user, "league-filter");
        user.tap("keepLeague");
        user.fill("promptField", "Old days>");
        QTRY_COMPARE(user.read("board:John"), "1. John, Games 3, Wins 3, Points 8, Of max 100%");

        user.launch();
        user.tap("league");
        QCOMPARE(user.read("title"), "Old days");
        user.tapAll("shareLeague|export:png");
        QVERIFY(!QImage::fromData(user.platform.shared.at(0).bytes).isNull());
        user.tapAll("dismiss|openTitle|removeLeague");
        QTRY_VERIFY(user.sees("board:Sofie"));
        user.tap("noticeAction");
        QCOMPARE(keptLeagues(user.store)->at(0).best, 2);
    }

    void aWideHistoryShowsTheChosenGameAndLeadsIntoIt()
    {
        User user({1280, 800});
        QVERIFY(addDemoGames(user.store));
        user.launch();
        user.tapAll("history|game2");
        QCOMPARE(user.read("winner"), "John wins");
        inspect(user, "history-wide");
        user.tap("game6");
        inspect(user, "history-wide-club");
        user.tapAll("game3|cell1:1");
        QCOMPARE(user.read("title"), "Correct round 1");
    }
};

REMI_SUITE(PlacesTest)
#include "places_test.moc"
