#include "app/exchange/importing.h"
#include "tests/support/suite.h"
#include "tests/support/table.h"

using namespace remi;
using namespace remi::test;

class SheetPreviewTest : public QObject
{
    Q_OBJECT

    TemporaryStore m_file;
    SheetFindings m_findings;

    Result<ImportPlan> plan(const QByteArray &bytes, const std::vector<ColumnChoice> &columns = {})
    {
        Progress progress;
        m_findings = {};
        const ImportOptions options{.sheet = {.columns = columns}, .takesSuggestion = true};
        return planImport(m_file.store, bytes, options, progress, &m_findings).result();
    }

    /// Gives one letter for each column.
    [[nodiscard]] QString roles() const
    {
        QString letters;
        for (const SheetPreview::Column &column : m_findings.preview.columns)
            letters += "-PRDGNST"[static_cast<int>(column.role)];
        return letters;
    }

private slots:
    void theColumnsAreShownAsTheyAreRead()
    {
        QVERIFY(plan("The cabin\nDato;Runde;Ingrid;Lars;Vær\n12.07.2019;1;0;45;sol\n;2;36;0;\n;3;14;52;regn\n;4;1;2;"));
        QCOMPARE(roles(), "DRPP-");
        QCOMPARE(m_findings.preview.columns[2].cells, QStringList({"Ingrid", "0", "36", "14"}));
        QCOMPARE(m_findings.preview.moreRows, 1);
        QVERIFY(plan("Name,R1,R2,Total\nAna,5,7,12\nBo,9,2,11"));
        QCOMPARE(roles(), "NSST");
    }

    void aWordOnAColumnAnswersTheQuestionAboutIt()
    {
        const QByteArray sheet = "Ana,Bo,Kim\n5,-5,0\n-9,9,0\n2,-2,0";
        QCOMPARE(plan(sheet).error().field, "C");
        QCOMPARE(roles(), "PPP");
        QCOMPARE(plan(sheet, {{2, "Kim", ColumnRole::Player}})->games[0].seats.size(), 3U);
        QCOMPARE(plan(sheet, {{2, "Kim", ColumnRole::LeftOut}})->games[0].seats.size(), 2U);

        const QByteArray unheaded = "Ana,,Bo\n5,8,1\n9,3,7";
        QCOMPARE(plan(unheaded).error().field, "B");
        QCOMPARE(roles(), "P-P");
        QVERIFY(plan(unheaded, {{1, "", ColumnRole::LeftOut}}));
    }

    void aGameIsSuggestedByTheShapeOfTheSheet()
    {
        const std::pair<QByteArray, QString> cases[]{{"Ana,Bo\n0,45\n36,0\n14,0\n0,9\n0,61\n80,0\n0,5", "remi7"},
                                                     {"Ana,Bo\n0,45\n36,0\n14,0", "points-low"},
                                                     {"Ana,Bo\n210,-45\n136,80\n190,70", "remi500"},
                                                     {"Ana,Bo\n21,-45\n13,80", "points-high"}};
        for (const auto &[sheet, rules] : cases) {
            QCOMPARE(plan(sheet)->games[0].rules.id, rules);
            QCOMPARE(m_findings.suggestion->rulesId, rules);
        }
    }
};

REMI_SUITE(SheetPreviewTest)
#include "preview_test.moc"
