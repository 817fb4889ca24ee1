#include "app/display/rulestext.h"
#include "app/service/scratch.h"
#include "app/viewmodels/tournament/cashboxmodel.h"
#include "tests/model/tournament/night.h"
#include "tests/qml/inspection.h"
#include "tests/qml/user.h"
#include "tests/support/suite.h"

using namespace remi;
using namespace remi::test;

class ClubNightTest : public QObject
{
    Q_OBJECT

    static void inspectWall(User &user, const QString &name)
    {
        user.tapAll("wall");
        inspectOpenWall(user, name);
    }

    static void inspectOpenWall(User &user, const QString &name)
    {
        QTRY_VERIFY(wallWindow() && wallWindow()->isExposed());
        user.look(name, wallWindow());
        QCOMPARE(flawsIn(wallWindow(), Eliding::IsAFault).join("; "), "");
        wallWindow()->close();
        user.shell().window()->requestActivate();
        QVERIFY(QTest::qWaitForWindowActive(user.shell().window()));
    }

    static void setUp(User &user, const QString &names, const QString &buyIn)
    {
        user.launch();
        user.platform.clipboard = names;
        user.tapAll("tournament|pasteList|paste|addList|lengthFold|moneyFold");
        user.fill("buyIn", buyIn);
        user.fill("clubShare", "10");
        user.tap("split2");
    }

    static void emptyTheBox(User &user, const QString &name)
    {
        if (user.sees("tab2"))
            user.tap("tab2");
        const QObject *cash = user.shell().application().current()->property("cash").value<QObject *>();
        if (user.sees("tickAllBuyIns"))
            user.tapAll("tickAllBuyIns|dismiss");
        user.inspect(name);
        for (const BoxRow &row : rowsOf<BoxRow>(*cash, "rows")) {
            for (const BoxSum &sum : {row.buyIn, row.rebuys, row.prize}) {
                if (sum.key.isEmpty() || sum.ticked)
                    continue;
                user.tabTo("sum:" + sum.key);
                user.tap("sum:" + sum.key);
            }
        }
        user.tap("sum:club");
        for (const char *figure : {"leftInBox", "toComeIn", "toPayOut"})
            QCOMPARE(user.read(figure), "0\u00A0kr");
    }

    static void addSizes()
    {
        QTest::addColumn<QSize>("size");
        for (const QSize size : {QSize(360, 640), QSize(800, 1200), QSize(1280, 800)}) {
            if (size.width() == 800 || !qEnvironmentVariableIsSet("REMI_FEWER_CASES"))
                QTest::addRow("%dx%d", size.width(), size.height()) << size;
        }
    }

private slots:
    void twelvePlayANorwegianNight_data() { addSizes(); }

    void twelvePlayANorwegianNight()
    {
        QFETCH(const QSize, size);
        User user(size);
        setUp(user, "Ingrid,Radu,Kari,Lars,Sofie,Oana,Ștefan,Mihai,Ioana,Nora,Emil,Andrei", "50");
        user.tapAll("rulesFold|rules1");
        QCOMPARE(user.read("forecast"), "2 sittings of 7 rounds, in about 2 h 48 min");
        user.inspect("night-setup");
        user.tapAll("start|toggleClock");
        for (int saves = 0; user.stored().state.next && !QTest::currentTestFailed(); ++saves) {
            // The last table races ahead, and the others take turns.
            const NextRound next = *user.stored().state.next;
            const auto order = [](const OpenTable &table) {
                return std::pair(table.reported, table.number == 3 ? 0 : table.round);
            };
            const OpenTable table = std::ranges::min(next.tables, {}, order);
            user.tap("table" + QString::number(table.number));
            user.type(QString("%1%2>%3>").arg(saves % 4 + 1).arg(30 + saves).arg(70 - saves / 2));
            if (saves == 10) {
                user.inspect("night-entry");
                user.launch();
                QCOMPARE(user.read("toggleClock"), size.width() == 360 ? "(not on screen)" : "Pause");
            }
            user.type("45>");
            if (saves != 11)
                continue;
            QCOMPARE(user.read("table1"), "Table 1, Round 4 of 7, Three sets");
            user.inspect("night-tables");
            if (size.width() > 360)
                QVERIFY(user.read("entrant:" + user.stored().game.nameOf(table.players[0]))
                            .endsWith("Table 1 · 3 of 7 played"));
            inspectWall(user, "night-wall");
            const QString corrected = user.stored().game.nameOf(table.players[3]);
            user.tap("scores1");
            user.inspect("night-scores");
            user.tap("cell2:" + corrected);
            user.type("99>");
            QCOMPARE(user.stored().game.rounds[1].tables[0].entries[3].hand, 99);
        }
        QCOMPARE(user.stored().state.roundsCounted, 14);
        user.inspect("night-end");
        emptyTheBox(user, "night-box");
    }

    void aKnockOutWithRebuysEndsInAnEmptyBox_data() { addSizes(); }

    void aKnockOutWithRebuysEndsInAnEmptyBox()
    {
        QFETCH(const QSize, size);
        User user(size);
        QVERIFY(keepPreference(user.store, "score-only", "yes"));
        setUp(user, "Ana,Bo,Cy,Di,Ed,Fay,Gus", "25");
        QCOMPARE(user.read("pool"), "158\u00A0kr");
        QVERIFY(user.read("forecast").contains("first out after"));
        user.inspect("cup-setup");
        user.tapAll("start|tab2|sum:buy-in-0|send|otherFiles|export:seats|dismiss");
        user.tap(user.sees("tab0") ? "tab0" : "tab1");
        QVERIFY(user.platform.saved.at(0).bytes.startsWith("%PDF"));
        const auto playTable = [&](int best) {
            const OpenTable table = *findBy(user.stored().state.next->tables, false, &OpenTable::reported);
            user.tap("table" + QString::number(table.number));
            user.type(QString::number(best) + QString(">0").repeated(countOf(table.players) - 1));
            const QString loser = user.stored().game.nameOf(table.players.back());
            if (best == 100)
                QCOMPARE(user.read("result:" + loser), "900");
            user.type(">");
            user.tap("closePayments");
        };
        playTable(100);
        user.inspect("cup-tables");
        inspectWall(user, "cup-wall");
        const QString out = user.stored().game.nameOf(user.stored().state.next->tables[1].players.back());
        playTable(1000);
        user.launch();
        if (user.sees("tab1"))
            user.tap("tab1");
        user.tap("entrant:" + out);
        user.inspect("cup-entrant");
        user.tapAll("rebuyNow|dismiss|thisGame|endEarly");
        QCOMPARE(user.read("endWarning"), "Round 2 is not finished");
        user.tapAll(user.sees("tab0") ? "promptCancel|tab0" : "promptCancel");
        while (user.stored().state.next && !QTest::currentTestFailed())
            playTable(9000);
        QCOMPARE(user.stored().state.cash->paidIn(), 200);
        inspectWall(user, "cup-wall-end");
        emptyTheBox(user, "cup-box");

        user.tapAll("thisGame|settleUp|back|back");
        user.taps();
        user.tapAll("tournament|sameAsLastTime|start");
        QCOMPARE(user.taps(), 3);
        QCOMPARE(user.stored(2).game.settings.ladder, user.stored().game.settings.ladder);
        QCOMPARE(user.stored(2).state.cash->prizes, std::vector<qint64>({80, 47, 31}));
    }

    void thirtyFitOnOnePageOfTheWall()
    {
        User user({1280, 800});
        QVERIFY(keepPreference(user.store, "score-only", "yes"));
        setUp(user,
              "Ana,Andrei,Astrid,Bianca,Bjørn,Cristian,Dana,Eirik,Elena,Florin,Gabriela,Håkon,Ingrid,Ioana,Jens,Kari,"
              "Lars,Liv,Lucian,Mihai,Nora,Oana,Paula,Radu,Sofie,Ștefan,Tudor,Emil,Horia,Bogdan",
              "100");
        QCOMPARE(user.read("prize1"), "1st: 1350\u00A0kr");
        user.drag("halfHours", {-70, 0});
        QCOMPARE(user.read("lengthFold"), "Length: 2 h 30 min");
        user.inspect("thirty-setup");
        user.tap("start");
        QCOMPARE(user.read("stagesExpected"), "About 10 rounds in all");
        for (const OpenTable &table : std::vector(user.stored().state.next->tables)) {
            if (table.number == 5)
                continue;
            user.tabTo("table" + QString::number(table.number));
            user.type(">" + QString::number(90 * table.number) + QString(">20").repeated(countOf(table.players) - 1) +
                      ">");
            user.tap("closePayments");
        }
        user.inspect("thirty-tables");
        user.tap("wall");
        const WallModel &wall = *user.shell().application().wall();
        QCOMPARE(wall.property("texts").value<NightTexts>().waiting, "Waiting for table 5");
        QCOMPARE(rowsOf<SeatRow>(wall, "seats").size(), 30);
        QCOMPARE(rowsOf<FieldRow>(wall, "standings").size(), 30);
        inspectOpenWall(user, "thirty-wall");
        user.tapAll("thisGame|endEarly");
        QVERIFY(user.read("unplayed").startsWith("Paid in and not played: "));
        user.tap("promptConfirm");
        user.inspect("thirty-result");
        QCOMPARE(rowsOf<FieldRow>(*user.shell().application().current(), "field").last().outcome, "Did not play");

        user.tapAll("send|sendPicture");
        QCOMPARE(user.platform.shared.size(), 1U);
        QCOMPARE(user.platform.shared[0].name, "remi-" + user.stored().game.date.toString(Qt::ISODate) + ".png");
        QVERIFY(!QImage::fromData(user.platform.shared[0].bytes).isNull());
    }

    void aCorrectionShowsWhoWouldMoveBeforeItMovesThem()
    {
        User user({1280, 800});
        QVERIFY(keepPreference(user.store, "score-only", "yes"));
        user.launchIn(nightFor("remi500", 5, 0));
        const Seats first = user.stored().state.next->tables[0].players;
        user.tap("table1");
        user.type("10>0>0>");
        user.tapAll("closePayments|table2");
        user.type("10>0>");
        const Round seated = user.stored().game.rounds.back();
        user.tapAll("closePayments|earlierRound|table1|correct:" + user.stored().game.nameOf(first[2]));
        user.type("-2000>");
        user.settle();
        user.type(">");
        user.inspect("reseating");
        QVERIFY2(user.read("moves").contains("moves from table 2 to table 1"), qPrintable(user.read("moves")));
        QVERIFY(user.stored().state.standings[first[2]].isPlaying());
        user.tap("keepSeats");
        QVERIFY(!user.stored().state.standings[first[2]].isPlaying());
        QCOMPARE(user.stored().game.rounds.back(), seated);
        user.tap("rules");
        const QString scoring = rowsOf<RulesParagraph>(*user.shell().application().current(), "sections").first().body;
        QVERIFY(scoring.contains("the last one with chips wins") && !scoring.contains("500"));
    }
};

REMI_SUITE(ClubNightTest)
#include "clubnight_test.moc"
