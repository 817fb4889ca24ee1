#include "tests/support/suite.h"
#include "tests/support/table.h"
#include "tests/support/terminal.h"

using namespace remi;
using namespace remi::test;

class HistoryCommandsTest : public QObject
{
    Q_OBJECT

private slots:
    void aWorkbooksSheetIsPickedByName()
    {
        const Terminal cli;
        writeFile(cli.folder.filePath("s.csv"), "A,B\n5,7\n");
        QCOMPARE(cli("import s.csv")["games"], 1);
        QCOMPARE(cli("export all --out s.xlsx")["games"], 1);
        QCOMPARE(cli("import s.xlsx --sheet Remi")["duplicates"], 1);
        QVERIFY(cli.text("import s.xlsx --sheet May").err.contains("It has Remi. Pick a sheet with --sheet"));
    }

    void aSheetIsTriedImportedAndTakenBack()
    {
        const Terminal cli;
        writeFile(cli.folder.filePath("s.csv"), "P,A,S\n2,-2,7\n11,-5,9,3\n");
        QCOMPARE(cli.refusal("import s.csv"), "1 bad-file");
        QVERIFY(cli.text("import s.csv").err.endsWith("no heading above it. Name the players with --players.\n"));
        const QString import = "import s.csv --players P,A --running-totals";
        QCOMPARE(cli(import + " --dry-run")["totals"], json("{'P': 11, 'A': -5}"));
        QCOMPARE(cli("games"), json("[]"));
        QCOMPARE(cli(import)["batch"], 1);
        QCOMPARE(cli(import)["duplicates"], 1);
        QCOMPARE(cli("import --undo 1")["removed"], 1);
        QCOMPARE(cli("players"), json("[]"));
    }

    void statisticsKeepEachGameApart()
    {
        const Terminal cli;
        for (const char *line :
             {"new remi7 Ana Bo --date 2025-01-01", "round 1 Ana=0 Bo=30", "round 1 Ana=10 Bo=0", "end 1",
              "new remi500 Ana Bo --pcr 2 --date 2026-01-01", "round 2 Ana=500 Bo=100", "new remi500 Ana Bo"})
            cli(line);
        const QJsonValue ana = cli("stats ana")["players"][0];
        QCOMPARE(ana["wins"], 2);
        QCOMPARE(ana["best_streak"], 2);
        QCOMPARE(ana["chips_won"], 800);
        QCOMPARE(ana["by_rules"][0]["average"], 500);
        QCOMPARE(ana["by_rules"][1]["contracts"][1], json("{'round': 2, 'contract': '3-4', 'average': 10}"));
        QCOMPARE(ana["by_rules"][1]["went_out"], 1);
        QCOMPARE(ana["head_to_head"], json("[{'name': 'Bo', 'ahead': 2, 'behind': 0, 'level': 0}]"));
        QCOMPARE(cli("stats --to 2025-12-31")["players"][1]["games"], 1);
        QCOMPARE(cli("stats --rules remi500")["players"][1]["chips_lost"], 800);
    }

    void playersAreRenamedAndMerged()
    {
        const Terminal cli;
        for (const char *line : {"new remi7 Jon Bo", "new remi7 John Bo", "new remi7 Bo Cy", "join 3 Jon", "undo 3"})
            cli(line);
        QCOMPARE(cli.refusal("players rename Jon john"), "1 repeated-player");
        QCOMPARE(cli.refusal("players merge Jon Bo"), "1 shared-game");
        cli("players merge Jon John");
        cli("players rename john Johnny");
        QCOMPARE(cli("redo 3")["players"], json("['Bo', 'Cy', 'Johnny']"));
        QCOMPARE(cli("games --search ohnn").toArray().size(), 3);
    }

    void picturesBackupsAndRestores()
    {
        const Terminal cli;
        cli("new remi7 Ana Bo");
        for (const char *line : {"export 1 --out a.pdf", "export 1 --out a.png", "blank remi7 --out b.pdf",
                                 "backup b.db", "round 1 Ana=0 Bo=5"})
            QCOMPARE(cli.text(line).status, 0);
        QVERIFY(contentsOf(cli.folder.filePath("a.pdf")).startsWith("%PDF"));
        QVERIFY(contentsOf(cli.folder.filePath("a.png")).startsWith("\x89PNG"));
        QCOMPARE(cli.refusal("export 1 --out a.doc"), "2 usage");
        QCOMPARE(cli.refusal("backup remi.db"), "1 bad-file");
        QCOMPARE(cli.refusal("restore a.pdf"), "3 database-foreign");
        const QString kept = cli("restore b.db")["kept"].toString();
        QCOMPARE(cli("show 1")["totals"]["Bo"], 0);
        QCOMPARE(cli("show 1 --db " + kept)["totals"]["Bo"], 5);
    }
};

REMI_SUITE(HistoryCommandsTest)
#include "history_test.moc"
