#include "app/exchange/workbook.h"
#include "tests/exchange/samples.h"
#include "tests/exchange/workbooks.h"
#include "tests/support/suite.h"

using namespace remi;
using namespace remi::test;

class WorkbooksTest : public QObject
{
    Q_OBJECT

    static TestWorkbook oneSheet(const QByteArray &lines)
    {
        return TestWorkbook().addSheet("Play", TestWorkbook::rowsOf(lines));
    }
    Result<ImportPlan> plan(const TestWorkbook &book, const ImportOptions &options = {})
    {
        return planned(m_file.store, book.bytes(), options);
    }

    TemporaryStore m_file;

private slots:
    void theFirstShownSheetWithScoresIsReadUnlessAnotherIsPicked()
    {
        TestWorkbook book;
        book.addSheet("Old", TestWorkbook::rowsOf("X,Y\n1,2"), "hidden")
            .addSheet("About", TestWorkbook::rowsOf("Our evenings,2025"));
        QVERIFY(asks(plan(book), "It has Old and About", Remedy::PickSheet));
        book.addSheet("May", TestWorkbook::rowsOf("A,B\n5,7")).addSheet("June", TestWorkbook::rowsOf("A,B\n3,4"));
        QCOMPARE(scoresText(plan(book)), "A 5, B 7");
        QCOMPARE(plan(book)->warnings, QStringList("Only the sheet “May” is read, and not Old, About and June."));
        QCOMPARE(scoresText(plan(book, {.sheetName = "june"})), "A 3, B 4");
        QCOMPARE(plan(book, {.sheetName = "Old"}).value().warnings, QStringList());
        QVERIFY(asks(plan(book, {.sheetName = "July"}), "no sheet “July”", Remedy::PickSheet));
        QVERIFY(asks(planned(m_file.store, "A,B\n5,7", {.sheetName = "May"}), "not a workbook", Remedy::None));
    }

    void aSheetThatIsRefusedPointsToTheOthers()
    {
        const TestWorkbook book = oneSheet("A,B\n0.5,1.5").addSheet("Points", TestWorkbook::rowsOf("A,B\n5,7"));
        QVERIFY(asks(plan(book), "“Play” is read, and not Points. Row 2", Remedy::PickSheet));
    }

    void partsAreFoundByTheirRelationshipsInAnyCase()
    {
        TestWorkbook book = oneSheet(" t='s'><v>0</v>, t='s'><v>1</v>\n5,7");
        book.book = "main.xml";
        book.links += "<Relationship Id='w' Type='t/sharedStrings' Target='my%20words.xml'/>";
        book.parts.emplace_back(
            "xl/My Words.xml",
            "<sst><si><t>A_x000D_</t></si><si><r><t>_x005F_x0042_</t></r><rPh><t>no</t></rPh></si></sst>");
        QCOMPARE(scoresText(plan(book)), "A 5, _x0042_ 7");
        book.parts.pop_back();
        QVERIFY(asks(plan(book), "damaged", Remedy::None));
    }

    void anotherKindOfArchiveIsNotCalledDamaged()
    {
        Progress progress;
        const NamedParts parts{{"mimetype", "application/vnd.oasis.opendocument.spreadsheet"}, {"content.xml", "<a/>"}};
        QVERIFY(asks(planned(m_file.store, packXlsx(parts, progress).value()), "Save it as xlsx or CSV", Remedy::None));
    }

    void aFormulaWithNoValueIsRefusedWhereItMatters()
    {
        QVERIFY(
            asks(plan(oneSheet("A,B,C\n5,7,1\n2,<f>4+4</f><v/>,3")), "Row 3, column B: this formula", Remedy::None));
        QVERIFY(
            asks(plan(oneSheet("A,B,C\n5,7,<f>1</f>\n2,4,<f>3</f>")), "Row 2, column C: this formula", Remedy::None));
        QCOMPARE(scoresText(plan(oneSheet("No,A,B\n1,5,7\n2,1,0\nSum,<f>B2+B3</f>,<f>C2+C3</f>"))), "A 5 1, B 7 0");
        QCOMPARE(scoresText(plan(oneSheet("A,B,C\n5,7,1\n2, t='str'><f>T(1)</f><v/>,3"))), "A 5 2, B 7 _, C 1 3");
    }

    void formulasThatAwaitRecalculationArePointedOut()
    {
        TestWorkbook book = oneSheet("A,B\n5,<f>4+4</f><v>0</v>");
        QCOMPARE(plan(book).value().warnings, QStringList());
        book.settings = "<calcPr fullCalcOnLoad='1'/>";
        QVERIFY(plan(book).value().warnings.at(0).startsWith("Row 2, column B: the file asks for its formulas"));
    }

    void datesKeepTheirTimeAndTimesAreNoScores()
    {
        TestWorkbook book = oneSheet(
            "At,Took,A,B\n s='1'><v>45730.75</v>, s='2'><v>0.02</v>,5,7\n s='1'><v>45730.875</v>, s='2'><v>0.03</v>,3,1");
        book.parts.emplace_back(
            "xl/styles.xml", "<styleSheet><cellXfs><xf/><xf numFmtId='22'/><xf numFmtId='20'/></cellXfs></styleSheet>");
        QCOMPARE(scoresText(plan(book, {{.gameColumn = "At"}})), "2025-03-14 A 5, B 7 | 2025-03-14 A 3, B 1");
    }

    void aFarColumnTakesNoRoomForTheBlanksBeforeIt()
    {
        const QByteArray row = "<row><c r='BXX1'><v>1</v></c></row>";
        Progress progress;
        const Grid grid = readWorkbookSheets(TestWorkbook().addSheet("Far", row.repeated(3)).bytes(), {}, progress)
                              .result()
                              .value()
                              .front()
                              .grid;
        QCOMPARE(grid.at(2).cells.size(), 1U);
        QCOMPARE(grid.at(2).at(1999), "1");
        QVERIFY(
            asks(plan(TestWorkbook().addSheet("Far", row.repeated(25'001))), "The sheet is too large", Remedy::None));
    }

    void aLongSharedStringIsCutOnceAndShared()
    {
        TestWorkbook book = oneSheet(" t='s'><v>0</v>, t='s'><v>0</v>");
        book.parts.emplace_back("xl/sharedStrings.xml", "<sst><si><t>" + QByteArray(32'000, 'w') + " </t></si></sst>");
        Progress progress;
        const GridRow row = readWorkbookSheets(book.bytes(), {}, progress).result().value().front().grid.at(0);
        QCOMPARE(row.at(0).size(), 500);
        QVERIFY(row.at(0).isSharedWith(row.at(1)));
    }

    void xmlThatNoSpreadsheetWritesIsRefused()
    {
        QByteArray attributes;
        for (int count = 0; count < 300; ++count)
            attributes += " a" + QByteArray::number(count) + "=''";
        for (const QByteArray &rows :
             QByteArrayList{QByteArray("<a>").repeated(200) + QByteArray("</a>").repeated(200),
                            "<row" + attributes + "/>", "<row r='" + QByteArray(300'000, '1') + "'/>"})
            QVERIFY(asks(plan(TestWorkbook().addSheet("Odd", TestWorkbook::rowsOf("A,B\n5,7") + rows)), "damaged",
                         Remedy::None));
    }

    void aHomeMadeWorkbookHasTheLowerLimit()
    {
        QByteArray bytes = oneSheet("A,B\n5,7").bytes();
        // This is the top byte of the unpacked size, in the directory's first entry.
        bytes[bytes.indexOf("PK\1\2") + 27] = 4;
        QVERIFY(asks(planned(m_file.store, bytes), "limit of 50 MB", Remedy::None));
    }

    void readingAnyKindOfFileCanBeCancelled()
    {
        QVERIFY(startGame(m_file.store, setupOf("remi7", "Ana Bo")));
        Progress progress;
        progress.cancelled = true;
        for (const QString format : {"csv", "xlsx", "json"})
            QCOMPARE(outcome(planImport(m_file.store, exported(m_file, format), {}, progress).result()), "cancelled");
    }
};

REMI_SUITE(WorkbooksTest)
#include "workbooks_test.moc"
