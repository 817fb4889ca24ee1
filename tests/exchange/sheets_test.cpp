#include "app/service/gamelists.h"
#include "app/service/importundo.h"
#include "tests/exchange/samples.h"
#include "tests/support/suite.h"
#include "tests/support/table.h"

#include <QStringEncoder>

using namespace remi;
using namespace remi::test;

class SheetsTest : public QObject
{
    Q_OBJECT

    Result<ImportPlan> plan(const QByteArray &bytes, const ImportOptions &options = {})
    {
        return planned(m_file.store, bytes, options);
    }
    QString read(const QByteArray &bytes, const ImportOptions &options = {})
    {
        return scoresText(plan(bytes, options));
    }

    TemporaryStore m_file;

private slots:
    void everyFormGivesTheCleanResult_data()
    {
        QTest::addColumn<QByteArray>("file");
        const QString clean = "Åse,Bo\n0,1250\n-10,12\n30,0\n";
        QTest::newRow("clean") << clean.toUtf8();
        QTest::newRow("mark") << "\xEF\xBB\xBF" + clean.toUtf8();
        QTest::newRow("utf-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(clean));
        QTest::newRow("utf-16, no mark") << QByteArray(QStringEncoder(QStringEncoder::Utf16BE)(clean));
        QTest::newRow("code page") << clean.toLatin1();
        for (const char *text :
             {"Åse;Bo\r\n–;1 250\r\n(10);12,0\r\n30;-\r\n",
              "Åse\tBo\r0\t1.250\r−10\t+12\r30\t0",
              "Åse;Bo\n0.00E+00;1.250E+03\n-1.00E+01;1,2e1\n3.0E+01;0",
              "Åse Bo\n0 1250\n-10   12\n30 0",
              "Åse,Bo,Round\n0,1250,1\n-10,12,2\n30,0,3\n20,1262,Total\n",
              "Remi at the cabin, Easter\n\n,, Åse ,,Bo\n,,0,,\"1,250\"\n,,,,\n,,-10,,12\n,,30,,0\n",
              "RUNDE,Åse,Merknad,Bo\n1,0,final,1250\n2,-10,,12\n3,30,7,0\nSum,20,,1262\nSnitt,6.7,,420.7",
              ",Åse,Paid,Bo\n1,0,TRUE,1250\n2,-10,FALSE,12\n3,30,TRUE,0",
              "Åse,Bo\n(points),(points)\n0,1250\n-10,12\n30,0",
              "Åse,Bo\n0,1250\n-10,12\n30,0\n20,1262",
              "Åse,Bo,BO\n0,1250,\n-10,,12\n30,0,",
              "Runda,Åse,Bo\n1,0,1250\n2,-10,1262\n3,20,-\nTotal,20,1262",
              "Jucător,1,2,3,Total\nÅse,0,-10,30,20\nBo,1250,12,0,1262",
              ",R1,R2,R3\nÅse,0,-10,30\nBo,1250,12,0",
              "Åse,Bo\n-,-\n0,1250\n-10,12\n30,0\n–,–",
              "Round,Åse,Bo\n-,-,-\n1,0,1250\n2,-10,12\n--,--,--\n3,30,0\n4,-,-\nTotal,20,1262",
              "Player,R1,R2,R3,R4\nÅse,-,-10,30,-\nBo,1250,12,-,-",
              "Åse,0,-10,30\nBo,1250,12,0",
              "R1,Name,R2,R3\n0,Åse,-10,30\n1250,Bo,12,0",
              "| Åse | Bo |\n|---|---|\n| 0 | 1250 |\n| -10 | 12 |\n| 30 | 0 |"})
            QTest::newRow(QByteArray(text).simplified()) << QByteArray(text);
    }

    void everyFormGivesTheCleanResult()
    {
        QFETCH(QByteArray, file);
        QCOMPARE(read(file), "Åse 0 -10 30, Bo 1250 12 0");
    }

    void aLineOfDashesStartsNoGame()
    {
        QCOMPARE(read("Date,Game,Åse,Bo\n,,-,-\n2025-03-14,1,5,-\n-,-,-,-\n2025-03-14,1,-,7"),
                 "2025-03-14 Åse 5 0, Bo 0 7");
        QVERIFY(read("Player,R1,R2\nÅse,-,-\nBo,-,-").startsWith("Remi finds no scores."));
    }

    void theRomanianCodePageIsToldByItsLetters()
    {
        QCOMPARE(read("\xAAtefan;Ioni\xFE\xE3\n5;7"), "Ștefan 5, Ioniță 7");
    }

    void datesAreReadInTheirUsualSpellings()
    {
        for (const QByteArray date : {"2025-03-14", "14.3.2025", "14/03/25", "3/14/2025", "14. mars 2025",
                                      "14 martie 2025", "March 14, 2025", "2025-03-14 20:15", "45730"})
            QCOMPARE(read("Dato;A;B\n" + date + ";5;7"), "2025-03-14 A 5, B 7");
        QCOMPARE(read("When,A,B\n3/4/2025,5,7\n3/13/2025,1,2"), "2025-03-04 A 5, B 7 | 2025-03-13 A 1, B 2");
    }

    void oneSheetHoldsManyGames()
    {
        QCOMPARE(read("Id,Session,A,B,Guest\n1,1,5,7,\n2,1,9,2,\n3,2,1,,4"), "A 5 9, B 7 2 | A 1, Guest 4");
        QCOMPARE(read("Round,A,B\n1,5,7\n2,9,2\n1,3,4"), "A 5 9, B 7 2 | A 3, B 4");
        QCOMPARE(read("A,B\n5,7\n\nC,D\n3,4"), "A 5, B 7 | C 3, D 4");
        QCOMPARE(read("Game,Round,A,B\n1,1,5,0\n\uFF11,2,0,7"), "A 5 0, B 0 7");
        QCOMPARE(read("Game,Name,R1,R2\n1,A,5,9\n1,B,7,2\n2,A,3,\n2,C,4,"), "A 5 9, B 7 2 | A 3, C 4");
        QCOMPARE(read("Set,A,B\n7,5,7\n9,3,4", {{.gameColumn = "set"}}), "A 5, B 7 | A 3, B 4");
    }

    void anAmbiguityNamesItsRowColumnAndRemedy()
    {
        const QByteArray rising = "A,B\n10,5\n30,15\n35,45\n80,50";
        QVERIFY(asks(plan(rising), "Row 2, column A", Remedy::SayIfRunningTotals));
        QCOMPARE(read(rising, {{.runningTotals = true}}), "A 10 20 5 45, B 5 10 30 5");
        QVERIFY(asks(plan(",A,B\n1,10,5\n2,30,15\n3,35,45\n4,80,50\nTotal,,"), "Row 2", Remedy::SayIfRunningTotals));
        QVERIFY(asks(plan("Date,A,B\n3/4/25,5,7"), "Row 2, column A", Remedy::PickDateOrder));
        QVERIFY(asks(plan("A,B\n5,7\n\n6,2,9"), "Row 4, column C", Remedy::NamePlayers));
        QVERIFY(read("A,B\n5,7\n6,1O\n8,9").startsWith("Row 3, column B: “1O”"));
        QVERIFY(read("A;B\n5;7,5").startsWith("Row 2, column B"));
        QVERIFY(read("A;B\n5;1.2E+02").startsWith("Row 2, column B"));
        QVERIFY(read("A;B\n5;1.25E+01").startsWith("Row 2, column B"));
        QVERIFY(read("A;B\n5;1.000").startsWith("Row 2, column B"));
        QVERIFY(read("A,B\n5,7\n6,").startsWith("Row 3, column A"));
        QVERIFY(read("Round,Player,Score,Points\n1,A,5,3\n1,B,7,9\n2,A,1,4\n2,B,2,8").contains("has several numbers"));
        QVERIFY(read("%PDF-1.4").startsWith("This is a PDF"));
        QVERIFY(read("Milk\nEggs").startsWith("Remi finds no scores"));
    }

    void sumsAreNeverScores_data()
    {
        QTest::addColumn<QByteArray>("file");
        for (const char *text : {
                 ",A,B\n1,5,7\n2,9,2\n3,1,0\n4,3,6\nAltogether,18,16",
                 "Runde,A,B\n1,5,7\n2,9,2\n3,1,0\n4,3,6\n,18,16",
                 "Runde,A,B\n1,5,7\n2,9,2\n3,1,0\n4,3,6\nResultat,18,15\nDiff,0,3",
                 "Round,A,B\n1,5,7\n2,9,2\nSubtotal,14,9\n3,1,0\n4,3,6\nTotal,18,15",
                 "Round,A,B\n1,5,7\n2,9,2\nSum,14,9\n3,1,0\nSum,15,9\n4,3,6\nSum,18,15",
                 "Round,A,B\n1,5,7\n2,9,2\n,14,9\n3,1,0\n,15,9\n4,3,6\n,18,15",
                 "Round,A,B\n1,5,7\n2,14,9\n3,15,9\n4,18,15\nFinal,18,15",
                 "A,B\n5,7\n9,2\n14,9\n1,0\n15,9\n3,6\n18,15",
                 "Note,A,B\n,5,7\n,9,2\n,14,9\n,1,0\n,3,6\nTotal,18,15",
                 "A,A total,B,Sum B\n5,5,7,7\n9,14,2,9\n1,15,0,9\n3,18,6,15",
                 "Round,A,,B,\n1,5,5,7,7\n2,9,14,2,9\n3,1,15,0,9\n4,3,18,6,15",
                 "A,B,Pot\n5,7,12\n9,2,11\n1,0,1\n3,6,9",
                 "Name,R1,R2,R3,R4,Result\nA,5,9,1,3,18\nB,7,2,0,6,16",
                 "Name,R1,R2,Half,R3,R4\nA,5,9,14,1,3\nB,7,2,9,0,6",
                 "Name,R1,R2,R3,R4,Total,Chips\nA,5,9,1,3,18,100\nB,7,2,0,6,15,200",
             })
            QTest::newRow(QByteArray(text).simplified()) << QByteArray(text);
    }

    void sumsAreNeverScores()
    {
        QFETCH(QByteArray, file);
        QCOMPARE(read(file), "A 5 9 1 3, B 7 2 0 6");
    }

    void aSlipInUnlabelledTotalsIsPointedOut()
    {
        const QByteArray file = "A,B,C\n5,7,0\n9,2,4\n0,10,20\n14,19,25";
        QCOMPARE(read(file), "A 5 9 0, B 7 2 10, C 0 4 20");
        QCOMPARE(plan(file).value().warnings.last(),
                 "Row 5, column C: the sheet gives C a total of 25, but the rounds add up to 24.");
        QCOMPARE(read(file, {{.unnumbered = Unnumbered::Count}}), "A 5 9 0 14, B 7 2 10 19, C 0 4 20 25");
    }

    void aRoundThatOnlyLooksLikeASumCounts()
    {
        QCOMPARE(read("A,B\n5,7\n9,2\n14,9\n1,0"), "A 5 9 14 1, B 7 2 9 0");
        QCOMPARE(read("Round,A,B\n1,5,7\n2,9,2\nExtra,14,1\nTotal,28,10"), "A 5 9 14, B 7 2 1");
        QCOMPARE(read("#,A,B\n1,5,7\n2,9,2\nTotal,14,9\n3,1,0\nTotal,1,0"), "A 5 9, B 7 2 | A 1, B 0");
    }

    void numbersWithNoRoundNumberAreAskedAbout()
    {
        for (const QByteArray file : {"Round,A,B\n1,5,7\n2,9,2\nBonus,1,3", "Name,1,2,Bonus\nA,5,9,1\nB,7,2,3"}) {
            QVERIFY(asks(plan(file), file.startsWith("Round") ? "Row 4, column B" : "Row 2, column D",
                         Remedy::SayIfUnnumberedRowsCount));
            QCOMPARE(read(file, {{.unnumbered = Unnumbered::Count}}), "A 5 9 1, B 7 2 3");
            QCOMPARE(read(file, {{.unnumbered = Unnumbered::Skip}}), "A 5 9, B 7 2");
        }
    }

    void notesAddedToAnExportAreLeftOut()
    {
        QCOMPARE(read("Game,Id,Date,Rules,Round,A,B,Notes\n1,,2025-01-01,remi7,1,5,0,close"), "2025-01-01 A 5, B 0");
    }

    void aTournamentInASheetIsPointedOut()
    {
        const QByteArray file = "Game,Id,Date,Rules,Round,A,B,C,D\n1,,,remi500,1,5,0,,\n1,,,remi500,1,,,7,2\n"
                                "1,,,remi500,2,1,9,,\n1,,,remi500,2,,,3,0\n2,,,remi500,2,4,0,,";
        const QStringList warnings = plan(file).value().warnings;
        QCOMPARE(warnings.size(), 1);
        QVERIFY(warnings[0].startsWith("Row 3 is of a tournament"));
    }

    void aWrongTotalIsPointedOut()
    {
        const ImportPlan read = plan(",A,B\n1,5,7\n2,9,2\nTotal,14,10").value();
        QCOMPARE(read.warnings,
                 QStringList("Row 4, column C: the sheet gives B a total of 10, but the rounds add up to 9."));
    }

    void anImportIsWholeRepeatsNothingAndIsUndone()
    {
        TemporaryStore file;
        Progress progress;
        const ImportPlan plan = planned(file.store, "Game,A,B\n1,5,7\n2,5,7\n3,1,2").value();
        progress.cancelled = true;
        QCOMPARE(outcome(runImport(file.store, plan, "x", progress).result()), "cancelled");
        progress.cancelled = false;
        QCOMPARE(runImport(file.store, plan, "x", progress).result().value().games, 3);
        const ImportPlan respelt = planned(file.store, "b;a;game\n7;5;1\n7;5;2\n2;1;3").value();
        QCOMPARE(runImport(file.store, respelt, "y", progress).result().value().duplicates, 3);
        QVERIFY(changeGame(file.store, {3}, {.note = "Mine now"}));
        QCOMPARE(undoImport(file.store, 1).value().kept, 1);
        QCOMPARE(listGames(file.store, {}).value().size(), 1U);
    }

    void namesAndNotesAreNotTakenForHeadings()
    {
        QCOMPARE(read("Note,Dag,Luna,Max\nFirst,5,7,0\nFinal round,0,2,9"), "Dag 5 0, Luna 7 2, Max 0 9");
    }
};

REMI_SUITE(SheetsTest)
#include "sheets_test.moc"
