#include "model/rules/rulesjson.h"
#include "tests/support/suite.h"
#include "tests/support/table.h"
#include "tests/support/terminal.h"

using namespace remi;
using namespace remi::test;

/// Tests the league, the money and the files where an evening does not go to plan.
class OffPlanCommandsTest : public QObject
{
    Q_OBJECT

    static void runAll(const Terminal &cli, const QString &lines)
    {
        for (const QString &line : lines.split('|')) {
            const Terminal::Run run = cli.text(line);
            QVERIFY2(run.status == 0, qPrintable(line + ": " + run.err));
        }
    }

    static QString warningsOf(const QJsonValue &reply)
    {
        return reply["warnings"].toVariant().toStringList().join(' ');
    }

    static void copyInto(const Terminal &to, const Terminal &from, const QString &file)
    {
        runAll(from, "export all --out " + file);
        runAll(to, "import " + from.folder.filePath(file));
    }

    static inline const QString boOwesAna50 = "new remi500 Ana Bo --rounds 1 --pcr 1 --value 1|round 1 Ana=50 Bo=0";

private slots:
    void whatIsFilledInIsShownApart()
    {
        const Terminal cli;
        runAll(cli, "new remi7 Ana Bo Cy");
        const QJsonValue game = cli("round 1 Ana=skip Bo=0 Cy=30");
        QCOMPARE(game["sat_out"], "worst");
        QCOMPARE(game["rounds"][0]["filled"], json("{'Ana': 30}"));
        QCOMPARE(game["rounds"][0]["scores"], json("{'Bo': 0, 'Cy': 30}"));
        QVERIFY(cli.text("show 1").out.contains("30*"));
        runAll(cli, "round 1 Ana=0 Bo=5 Cy=5|export 1 --out a.csv|export 1 --out a.txt");
        QVERIFY(contentsOf(cli.folder.filePath("a.csv")).contains("Filled in,30,,"));
        QVERIFY(contentsOf(cli.folder.filePath("a.txt")).contains("Ana 30 (30 filled in)"));
        QCOMPARE(cli("change 1 --sat-out nothing")["totals"]["Ana"], 0);

        QJsonValue night = cli("tournament new N A B C --sittings 1 --sitting-rounds 1 --table-size 2");
        const QString bye = night["byes"][0].toString();
        const QJsonValue players = night["tables"][0]["players"];
        night = cli(QString("tournament round 2 %1=10 %2=21").arg(players[0].toString(), players[1].toString()));
        QCOMPARE(night["sittings_filled"][0][bye], 16);
    }

    void aClubNightCountsForItsRules()
    {
        const Terminal cli;
        runAll(cli, "tournament new N Ana Bo --sittings 1 --sitting-rounds 1|tournament round 1 Ana=9 Bo=1|"
                    "record remi500 Ana=500 Bo=1|record remi7 Ana=5 Bo=1");
        QCOMPARE(cli("league --rules remi500")["games"], 2);
        QCOMPARE(cli("league --rules tournament")["games"], 1);
        const QJsonValue ana = cli("stats Ana --rules remi500")["players"][0];
        QCOMPARE(ana["games"], 2);
        QCOMPARE(ana["by_rules"][1]["rules"], "tournament");
    }

    void aKeptLeagueHoldsWhatWasMeant()
    {
        const Terminal cli;
        runAll(cli, "record remi7 Ana=5 Bo=1 --date 2026-01-09|record remi7 Cy=5 Bo=1 --date 2026-05-09 --title Cabin|"
                    "league --search jan --save J|league --search may --save M|league --search ana --save A|"
                    "league --search cabin --save C|record remi7 Janet=5 Bo=1 --date 2026-03-09|"
                    "players rename Ana Anne|record remi7 Diana=5 Bo=1 --date 2026-03-09");
        const Terminal other;
        copyInto(other, cli, "all.json");
        for (const Terminal *book : {&cli, &other}) {
            for (const QString league : {"J", "M", "A", "C"})
                QCOMPARE((*book)("--lang ro league " + league)["games"], 1);
        }
    }

    void savingALeagueWipesNoOther()
    {
        const Terminal cli;
        runAll(cli, "record remi7 Ana=5 Bo=1|league --from 2020-01-01 --save J");
        QCOMPARE(cli.refusal("league --best 1 --save J"), "1 bad-name");
        QCOMPARE(cli.refusal("league --save K --out none/k.csv"), "3 file-error");
        runAll(cli, "league J --best 1 --save J");
        QCOMPARE(cli("leagues").toArray().size(), 1);
        QCOMPARE(cli("leagues")[0]["from"], "2020-01-01");
        QCOMPARE(cli("leagues")[0]["best"], 1);
    }

    void aRematchThatDoesNotCountSaysSo()
    {
        const Terminal cli;
        runAll(cli, boOwesAna50 + "|change 1 --counts no");
        QVERIFY(warningsOf(cli("rematch 1")).contains("does not count"));
    }

    void payingOneDebtLeavesTheOthers()
    {
        const Terminal cli;
        int game = 0;
        for (const QString debt : {"Gro Ana 20", "Gro Di 40", "Ivo Di 5", "Ivo Bo 33", "Ivo Ana 14", "Cy Ana 70"}) {
            const QStringList words = debt.split(' ');
            runAll(cli, QString("new points-high %1 %2 --pcr 1 --value 1|round %4 %1=0 %2=%3")
                            .arg(words[0], words[1], words[2], QString::number(++game)));
        }
        for (QJsonArray listed = cli("owed")["payments"].toArray(); !listed.isEmpty();) {
            const QJsonValue first = listed.takeAt(0);
            runAll(cli, QString("paid %1 %2 %3")
                            .arg(first["from"].toString(), first["to"].toString(),
                                 QString::number(first["money"].toInt() / 100)));
            QCOMPARE(cli("owed")["payments"], listed);
        }
    }

    void whateverTurnsADebtRoundSaysSo()
    {
        const Terminal cli;
        runAll(cli, boOwesAna50);
        const QJsonValue paid = cli("paid Bo Ana 500 --date 2026-02-03");
        QCOMPARE(paid["date"], "2026-02-03");
        QCOMPARE(warningsOf(paid), "After what has been paid, Ana now owes Bo 450\u00A0kr.");
        runAll(cli, "paid --undo 1");
        QCOMPARE(warningsOf(cli("paid Bo Ana 50")), "");
        QVERIFY(warningsOf(cli("settle 1")).contains("leaves out 1 payment"));
        for (const char *change : {"delete 1", "change 1 --value none"}) {
            QVERIFY2(warningsOf(cli(change)).endsWith("Ana now owes Bo 50\u00A0kr."), change);
            runAll(cli, "undo 1");
        }

        const Terminal other;
        runAll(cli, "paid --undo 2|export all --out one.json");
        runAll(other, "import " + cli.folder.filePath("one.json") + "|paid Bo Ana 50");
        QVERIFY(warningsOf(other("import --undo 1")).endsWith("Ana now owes Bo 50\u00A0kr."));
    }

    void aMergeCanBeTakenBack()
    {
        const Terminal cli;
        runAll(cli, boOwesAna50 + "|new remi500 Anne Bo --pcr 1 --value 1|round 2 Anne=7 Bo=0|paid Anne Ana 3");
        const QJsonValue owed = cli("owed");
        runAll(cli, "players merge Anne Ana");
        QCOMPARE(cli("paid"), json("[]"));
        runAll(cli, "players unmerge Anne");
        QCOMPARE(cli("owed"), owed);
        QCOMPARE(cli("show 2")["players"], json("['Anne', 'Bo']"));
        QCOMPARE(cli.refusal("players unmerge Anne"), "1 unknown-player");
    }

    void whatRemiWritesOfAKnockOutItReads()
    {
        const Terminal cli;
        runAll(cli, "tournament new N Ana Bo Cy --chips 10|tournament join 1 Di --now|"
                    "tournament round 1 Ana=50 Bo=49 Cy=49 Di=0|tournament join 1 Di");
        const Terminal other;
        copyInto(other, cli, "night.json");
        QCOMPARE(other("tournament show 1"), cli("tournament show 1"));
    }

    void paymentsAloneAreExported()
    {
        const Terminal cli;
        runAll(cli, boOwesAna50 + "|paid Bo Ana 50|delete 1");
        const Terminal other;
        copyInto(other, cli, "paid.json");
        QCOMPARE(other("paid"), cli("paid"));
    }

    void aSheetKeepsThatAGameWasCutShort()
    {
        const Terminal cli;
        runAll(cli, "new remi7 Ana Bo|round 1 Ana=0 Bo=5|end 1|new remi500 Ana Bo|round 2 Ana=9 Bo=5|end 2");
        const Terminal other;
        copyInto(other, cli, "short.csv");
        for (const char *id : {"1", "2"})
            QCOMPARE(other(QString("show ") + id)["cut_short"], true);
        QVERIFY(other("stats Ana")["players"][0]["by_rules"][0]["best"].isNull());
    }

    void pointsForGoingOutComeBackAsSuch()
    {
        const Terminal cli;
        writeFile(cli.folder.filePath("ours.json"), QJsonDocument(rulesToJson(houseRules("remi7", -25, 100))).toJson());
        const Terminal other;
        runAll(cli, "rules add ours.json|new ours Ana Bo|round 1 Ana=0 Bo=30|end 1");
        runAll(other, "rules add " + cli.folder.filePath("ours.json"));
        copyInto(other, cli, "ours.csv");
        QCOMPARE(other("edit 1 1 Ana=0")["totals"]["Ana"], -25);
        QCOMPARE(other("edit 1 1 Ana=8 Bo=0")["totals"], json("{'Ana': 8, 'Bo': -25}"));
    }

    void anIdIsAWholeUuidInEitherCase()
    {
        const Terminal cli;
        runAll(cli, boOwesAna50 + "|export 1 --out one.json");
        const QByteArray file = contentsOf(cli.folder.filePath("one.json"));
        const QByteArray id = QJsonDocument::fromJson(file)["games"][0]["uuid"].toString().toUtf8();
        writeFile(cli.folder.filePath("one.json"), QByteArray(file).replace(id, id.toUpper()));
        QCOMPARE(cli("import one.json")["duplicates"], 1);
        writeFile(cli.folder.filePath("one.json"), QByteArray(file).replace(id, id + ",=1+1"));
        QCOMPARE(cli.refusal("import one.json"), "1 bad-file");
    }

    void aLimitOnFileSizeIsAFullDisk()
    {
        const Terminal cli;
        runAll(cli, "new remi7 Ana Bo");
        QProcess shell;
        shell.start("sh", {"-c", R"(ulimit -f 1; exec "$0" --db "$1" --json round 1 Ana=0 Bo=5)",
                           QCoreApplication::applicationDirPath() + "/remi-cli", cli.path});
        QVERIFY(shell.waitForFinished());
        QVERIFY(shell.readAllStandardOutput().contains("disk-full"));
        QCOMPARE(cli("show 1")["rounds"], json("[]"));
    }

    void namesAreFoundHoweverTheyAreTyped()
    {
        const Terminal cli;
        runAll(cli, "record remi7 Ștefan=5 Bo=1|record remi500 Ana=5 Bo=1");
        for (const char *word : {"stefan", "Ştefan", "norwegian"})
            QCOMPARE(cli(QString("games --search ") + word).toArray().size(), 1);
        QCOMPARE(cli("new remi7 Ştefan Bo")["players"], json("['Ștefan', 'Bo']"));
        QCOMPARE(cli("tournament new N A B --buy-in 50 --prizes 70/30")["cash"]["prizes"], json("[70, 30]"));
    }
};

REMI_SUITE(OffPlanCommandsTest)
#include "offplan_test.moc"
