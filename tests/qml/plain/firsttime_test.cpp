#include "app/service/directing.h"
#include "app/service/ledger.h"
#include "app/service/scratch.h"
#include "tests/qml/user.h"
#include "tests/support/suite.h"

using namespace remi;
using namespace remi::test;

/// Does what a newcomer does, by what the pages say.
class FirstTimeTest : public QObject
{
    Q_OBJECT

    static void addPhoneAndTablet()
    {
        QTest::addColumn<QSize>("size");
        for (const QSize size : {QSize(360, 640), QSize(768, 1024), QSize(1280, 800)})
            QTest::addRow("%dx%d", size.width(), size.height()) << size;
    }

    static void playEveryTable(User &user)
    {
        for (const OpenTable &table : std::vector(user.stored().state.next->tables)) {
            user.tap("table" + QString::number(table.number));
            user.type(QString("%1>30>20>10>").arg(40 + table.number));
        }
    }

private slots:
    void aNorwegianGameWithAMistakePutRight_data() { addPhoneAndTablet(); }

    void aNorwegianGameWithAMistakePutRight()
    {
        QFETCH(const QSize, size);
        User user(size);
        QVERIFY(keepPreference(user.store, "keypad", "yes"));
        user.launch();
        QVERIFY(!user.sees("money"));
        user.tap("remi7");
        user.type("Ana>Bo>Ingrid>Lars>>");
        QCOMPARE(user.read("advice"), "Tap whoever went out");
        user.inspect("first-round");
        user.tap("cell1:0");
        QCOMPARE(user.read("hint"), "Points left in Bo's hand");
        user.punch("35>12>45>");
        user.tap("out:Bo");
        user.punch("18>72>11>");
        QCOMPARE(user.find("total:Ingrid")->parentItem()->property("row").value<StandingRow>().note, "66 behind");

        user.tap("undo");
        QCOMPARE(user.read("noticeText"), "Taken back: round 2.");
        QCOMPARE(user.read("cell2:3"), "Lars, round 2: 11, Taken back");
        user.inspect("struck-out");
        for (const char *redo : {"noticeAction", "redo"}) {
            user.taps();
            user.tap(redo);
            QCOMPARE(user.taps(), 1);
            QCOMPARE(user.read("total:Lars"), "56");
            user.tap("undo");
        }
        user.tap("cell2:3");
        user.punch("110>");
        QCOMPARE(user.read("total:Ana") + ' ' + user.read("total:Lars"), "18 155");

        user.tapAll("undo|out:Ana");
        QCOMPARE(user.read("result:Lars"), "45");
    }

    void aGameForAKroneAPointIsPaidInPart_data() { addPhoneAndTablet(); }

    void aGameForAKroneAPointIsPaidInPart()
    {
        QFETCH(const QSize, size);
        User user(size);
        QVERIFY(keepPreference(user.store, "keypad", "yes"));
        user.launch();
        user.tap("remi7");
        user.type("Ana>Bo>Ingrid>Lars>");
        user.tapAll("stakes|forMoney");
        QCOMPARE(user.read("example"), "Lose a round by 30, and you pay 30\u00A0kr.");
        user.inspect("stakes");
        user.tapAll("promptConfirm|start|out:Bo");
        user.punch("18>72>110>");
        QCOMPARE(user.stored().game.settings.ladder, std::vector{1});
        QCOMPARE(user.stored().game.settings.chipValue, 100);
        QCOMPARE(user.read("collects"), "Bo collects 200\u00A0kr");
        QVERIFY(user.sees("payment:Lars pays Bo 110\u00A0kr") && user.sees("cell1:3"));
        user.inspect("round-for-money");
        user.tapAll("send|sendText");
        QVERIFY(user.platform.shared.back().bytes.contains("Lars pays Bo: 110\u00A0kr"));

        user.tap("dismiss");
        if (size.width() < 1000) {
            user.tap("settleTab");
            QCOMPARE(user.read("toSettle"), "200\u00A0kr");
            user.tap("back");
        }
        user.tapAll("back|money");
        user.taps();
        user.tap("debt:Ingrid>Bo 72");
        QCOMPARE(user.taps(), 1);
        QVERIFY(user.read("statement0").contains("Ingrid lost 72\u00A0kr"));
        user.tap("paidAPart");
        user.type("50 kr>");
        QCOMPARE(user.read("leftToPay"), "22\u00A0kr");
        QVERIFY(user.read("statement1").contains("Ingrid paid Bo 50\u00A0kr"));
        user.inspect("debt");
        user.tap("letOff");
        QCOMPARE(user.read("noticeText"), "Bo let Ingrid off 22\u00A0kr.");
        QVERIFY(listPayments(user.store)->front().debt.letOff);
        QCOMPARE(viewStatement(user.store, "Ingrid")->balance(), 0);

        user.platform.country = "DE";
        user.launch();
        user.tap("money");
        QCOMPARE(user.read("toSettle"), "128\u00A0kr");
    }

    void aClubNightForEightWithABuyIn_data() { addPhoneAndTablet(); }

    void aClubNightForEightWithABuyIn()
    {
        QFETCH(const QSize, size);
        User user(size);
        QVERIFY(keepPreference(user.store, "score-only", "yes"));
        user.launch();
        user.tapAll("tournament|everyonePlays");
        user.inspect("night-unfilled");
        user.fill("nameField", "Ana>Bo>Cy>Di>Ed>Fay>Gus>Hal>");
        user.tap("moneyFold");
        user.fill("buyIn", "100");
        user.tapAll("start|tab2|sum:buy-in-0|sum:buy-in-2");
        QCOMPARE(user.read("leftInBox") + ' ' + user.read("toComeIn"), "200\u00A0kr 600\u00A0kr");
        user.inspect("box");
        user.tap("tickAllBuyIns");
        QCOMPARE(user.read("leftInBox"), "800\u00A0kr");
        user.tap(user.sees("tab0") ? "tab0" : "tab1");

        const auto clock = [&](int sitting) { return viewClock(user.store, user.stored().game.uuid, sitting).value(); };
        for (int round = 1; round <= 3; ++round)
            playEveryTable(user);
        QVERIFY(clock(1).running);
        user.launch();
        QCOMPARE(user.read("break"), "Sitting 1 is done");
        QVERIFY(!clock(2).hasStarted());
        user.inspect("break");
        user.tap("startSitting");
        QVERIFY(clock(2).running && !user.sees("break"));

        for (int round = 1; round <= 3; ++round)
            playEveryTable(user);
        QVERIFY(user.sees("startSitting"));
        playEveryTable(user);
        QVERIFY(clock(3).running && !user.sees("startSitting"));
    }
};

REMI_SUITE(FirstTimeTest)
#include "firsttime_test.moc"
