#include "tests/exchange/samples.h"
#include "tests/support/suite.h"

using namespace remi;
using namespace remi::test;

/// Sheets that could mean two things, and those that only look as if they could.
class QuestionsTest : public QObject
{
    Q_OBJECT

    Result<ImportPlan> plan(const QByteArray &bytes, const SheetOptions &options = {})
    {
        return planned(m_file.store, bytes, {options});
    }
    QString read(const QByteArray &bytes, const SheetOptions &options = {}) { return scoresText(plan(bytes, options)); }

    TemporaryStore m_file;

private slots:
    void namingThePlayersSettlesIt_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("place");
        const auto add = [](const char *name, const char *place, const char *file) {
            QTest::newRow(name) << QByteArray(file) << QString(place);
        };
        add("a stake", "Row 1, column A: without “Bet”", "Bet,A,B\n2,6,-6\n8,-3,3\n5,9,-9");
        add("a check", "Row 1, column C: “Check” is always zero", "A,B,Check\n6,-6,0\n-3,3,0\n9,-9,0");
        add("both", "Row 1, column A", "Bet,A,B,Check\n2,6,-6,0\n8,-3,3,0\n5,9,-9,0");
        add("row labels", "Row 2, column C", "\"A\" \"B\"\n\"1\" 6 -6\n\"2\" -3 3\n\"3\" 9 -9");
        add("row labels and rounds", "Row 2, column D", "Hand A B\n1 1 6 -6\n2 2 -3 3\n3 3 9 -9");
        add("words as row labels", "Row 1, column B", "A,B\nfirst,6,-6\nnext,-3,3\nlast,9,-9");
        add("a last column with no heading", "Row 2, column C", "A,B\n6,-6,40\n-3,3,12\n9,-9,77");
        add("a side table", "Row 1, column D", "Fee,20,,A,B\n,,,6,-6\n,,,-3,3\n,,,9,-9");
        add("a side table with labels", "Row 1, column F",
            "Fee,20,40,,Bid,A,B\n,,,,solo,6,-6\n,2,4,,pass,-3,3\nsolo,7,8,,solo,9,-9");
        add("a heading on two lines", "Row 1, column A", "\"Times\ntwo\",A,B\n2,6,-6\n1,-3,3\n,9,-9");
        add("a column of decimals", "Row 2, column A", "Paid;A;B\n0,75;6;-6\n1,25;-3;3\n2,5;9;-9");
    }

    void namingThePlayersSettlesIt()
    {
        QFETCH(QByteArray, file);
        QFETCH(QString, place);
        QVERIFY(asks(plan(file), place, Remedy::NamePlayers));
        QCOMPARE(read(file, {.players = {"A", "b"}}), "A 6 -3 9, B -6 3 -9");
    }

    void aHeaderOneCellShortIsPointedOutEvenWithThePlayersNamed()
    {
        const SheetOptions named{.players = {"A", "B"}};
        QVERIFY(plan("A B\n1 6 2\n2 0 3", named).value().warnings.at(0).contains("the first column"));
        QVERIFY(plan("A B\n7 6 2\n4 0 3", named).value().warnings.at(0).contains("the last column"));
        QCOMPARE(read("R1,R2,R3\nA,5,9,1\nB,7,2,0"), "A 5 9 1, B 7 2 0");
    }

    void playersMayBeNamedAcrossLinesAndTables()
    {
        QCOMPARE(read("\"Ana\nMaria\",Bo\n5,7", {.players = {"Ana Maria", "Bo"}}), "Ana Maria 5, Bo 7");
        const QByteArray twoTables = "A,B\n5,7,1\n6,0\nC,D\n3,4";
        QVERIFY(asks(plan(twoTables), "Row 2, column C", Remedy::NamePlayers));
        QCOMPARE(read(twoTables, {.players = {"A", "B", "C", "D"}}), "A 5 6, B 7 0 | C 3, D 4");
        QVERIFY(asks(plan(twoTables, {.players = {"A", "B", "E"}}), "“E”", Remedy::NamePlayers));
    }

    void aPlainSheetRaisesNoQuestion()
    {
        QCOMPARE(read("Easter,rummy\nName,1,2\nA,5,9\nB,7,2"), "A 5 9, B 7 2");
        QCOMPARE(read("A,B,C\n0,35,20\n0,10,45\n0,15,5"), "A 0 0 0, B 35 10 15, C 20 45 5");
        QCOMPARE(read("A,B,C\n0,-35,-20\n0,-10,-45\n0,-15,-5"), "A 0 0 0, B -35 -10 -15, C -20 -45 -5");
        QCOMPARE(read("A,B,C\n4,-1,-3\n-6,2,4\n1,1,-2"), "A 4 -6 1, B -1 2 1, C -3 4 -2");
        QCOMPARE(
            read(
                "Game,Id,Date,Rules,Round,A,B,C\n1,x,,points-high,1,0,0,0\n1,x,,points-high,2,5,-5,0\n1,x,,points-high,3,2,-2,0"),
            "A 0 5 2, B 0 -5 -2, C 0 0 0");
        QCOMPARE(read("A,B,C\n6,-6,0\n-3,3,0\n9,-9,0", {.players = {"A", "B", "C"}}), "A 6 -3 9, B -6 3 -9, C 0 0 0");
    }

    void zerosBesideThoseWhoWentOutAreAskedAbout()
    {
        QVERIFY(asks(plan("A,B,Fine\n0,35,0\n10,0,0\n0,15,0"), "Row 1, column C", Remedy::NamePlayers));
    }

    void openingZerosMayStartRunningTotals()
    {
        for (const QByteArray file : {"A,B\n0,0\n6,-6\n3,-1", "Round,A,B\nStart,0,0\n1,6,-6\n2,3,-1"}) {
            QVERIFY(asks(plan(file), "Row 2", Remedy::SayIfRunningTotals));
            QCOMPARE(read(file, {.runningTotals = true}), "A 6 -3, B -6 5");
            QCOMPARE(read(file, {.runningTotals = false}), "A 0 6 3, B 0 -6 -1");
        }
        QCOMPARE(read(",A,B\n,0,0\n,6,-6\n,3,-1\nTotal,9,-7"), "A 0 6 3, B 0 -6 -1");
        QCOMPARE(read(",A,B\n,0,0\n,6,-6\n,3,-1\nTotal,3,-1"), "A 6 -3, B -6 5");
    }

    void aCountOfRoundsMayMakeEachRowAGame()
    {
        const QByteArray file =
            "Begun,Number of players,Number of rounds,A,B\n2025-05-02 18:00,2,9,50,70\n2025-05-02 21:15,2,5,30,10";
        QVERIFY(asks(plan(file), "Row 3, column C", Remedy::PickGameColumn));
        QCOMPARE(read(file, {.gameColumn = "Begun"}), "2025-05-02 A 50, B 70 | 2025-05-02 A 30, B 10");
    }

    void timesPartGamesOnlyInTheChosenColumn()
    {
        const QByteArray file = "At,A,B\n2025-05-02 18:00,5,7\n,1,2\n2025-05-02 21:15,3,1";
        QCOMPARE(read(file), "2025-05-02 A 5 1 3, B 7 2 1");
        QCOMPARE(read(file, {.gameColumn = "At"}), "2025-05-02 A 5 1, B 7 2 | 2025-05-02 A 3, B 1");
    }

    void aRefusalOffersNoRemedyThatLeadsNowhere()
    {
        QVERIFY(asks(plan("A;B;C\n0.35;-0.15;-0.20\n1.10;-2.20;1.10"), "scores are whole numbers", Remedy::None));
        QVERIFY(asks(plan("A,B\n5,7\n6,oops\n1,2", {.players = {"A", "B"}}), "Row 3, column B", Remedy::None));
        QVERIFY(asks(plan("A,B\n50000,7\n6,2"), "too large", Remedy::None));
        QVERIFY(asks(plan("A,B\n9000,7\n12000,2"), "too large", Remedy::SayIfRunningTotals));
        QVERIFY(asks(plan("A,B\n9000,7\n12000,2", {.runningTotals = false}), "too large", Remedy::None));
        QVERIFY(asks(plan("game one\nA 50\nB 70\n\ngame two\nB 20\nC 90"), "Remi finds no", Remedy::None));
        QVERIFY(asks(plan("\xC5se;\xAAtefan\n5;7"), "two code pages", Remedy::PickEncoding));
    }

    void strayByteOrderMarksAreIgnored() { QCOMPARE(read("A,\uFEFFB\n\uFEFF\"5\",1\uFEFF0"), "A 5, B 10"); }
};

REMI_SUITE(QuestionsTest)
#include "questions_test.moc"
