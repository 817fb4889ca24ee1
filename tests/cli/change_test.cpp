#include "tests/support/suite.h"
#include "tests/support/table.h"
#include "tests/support/terminal.h"
#include <QRegularExpression>

using namespace remi;
using namespace remi::test;

class ChangeCommandsTest : public QObject
{
    Q_OBJECT

    static void addHouseRules(const Terminal &cli)
    {
        writeFile(cli.folder.filePath("ours.json"), rulesFileText(houseRules("remi7", -25, 100)).toUtf8());
        QCOMPARE(cli.text("rules add ours.json").status, 0);
    }

    static QByteArray exported(const Terminal &cli, const QString &games, const QString &name)
    {
        cli("export " + games + " --out " + name);
        return contentsOf(cli.folder.filePath(name));
    }

private slots:
    void manyOptionsAreOneStepThatSaysWhatItDid()
    {
        const Terminal cli;
        cli("new remi500 John David Bob --pcr 3");
        const QJsonValue before = cli("round 1 John=100 David=70 Bob=60");
        const QJsonValue after = cli(
            "change 1 --target 100 --pcr 1 --all-rounds --replace John=Jo=n --value 0,50 --title Cabin --counts no --date 2020-02-29");
        QCOMPARE(after["warnings"], json("['The game now ends after round 1.', 'The winner is now Jo=n.']"));
        QCOMPARE(after["corrections"],
                 json("[{'from': 'Jo=n', 'to': 'David', 'chips': 60}, {'from': 'Jo=n', 'to': 'Bob', 'chips': 80}]"));
        QCOMPARE((QJsonArray{after["value"], after["title"], after["counts"], after["date"]}),
                 json("[50, 'Cabin', false, '2020-02-29']").toArray());
        QCOMPARE(cli("stats")["players"], json("[]"));
        QCOMPARE(exported(cli, "1", "chat.txt"),
                 "Cabin · Remi 500 · 29 Feb 2020\nJo=n wins · Does not count\n1. Jo=n 100\n2. David 70\n3. Bob 60\n"
                 "David pays Jo=n: 15\u00A0kr\nBob pays Jo=n: 20\u00A0kr\n");
        QCOMPARE(cli("undo 1")["corrections"].toArray().size(), 2);
        QCOMPARE(cli("show 1"), before);
        cli("change 1 --title A --value 2");
        QCOMPARE(cli("change 1 --value none")["value"], QJsonValue());
        QCOMPARE(Terminal::parsed(cli.run({"--json", "change", "1", "--title", ""}))["title"], "");
    }

    void badInputChangesNothing()
    {
        const Terminal cli;
        cli("new remi500 Ana Bo");
        const QJsonValue before = cli("round 1 Ana=85/15 Bo=10");
        QCOMPARE(cli.refusal("change 1 --title New --rules remi7"), "1 bad-entry");
        QCOMPARE(cli.refusal("change 1 --replace Ana=bo"), "1 repeated-player");
        QCOMPARE(cli.refusal("change 1 --replace Cy=Di"), "1 unknown-player");
        QCOMPARE(cli.refusal("change 1 --target 0"), "1 bad-setting");
        QCOMPARE(cli.refusal("change 1 --date 2026-02-30"), "2 usage");
        QCOMPARE(cli.refusal("change 1 --value 0.505"), "1 bad-number");
        QCOMPARE(cli.refusal("change 1 --pcr 2 --no-chips"), "2 usage");
        QCOMPARE(cli.refusal("change 1"), "2 usage");
        QVERIFY(cli.text("change 1 --pcr 2").err.contains("--all-rounds"));
        QCOMPARE(cli.refusal("round 1 Ana=none Bo=5"), "1 bad-entry");
        QCOMPARE(cli.refusal("record remi7 Ana=5 Bo="), "1 bad-number");
        QCOMPARE(cli("show 1"), before);
    }

    void aTieAtTheTargetIsTheNews()
    {
        const Terminal cli;
        cli("new remi500 Ingrid Lars Sofie --pcr 3 --target 85");
        const QString sheet = cli.text("round 1 Ingrid=85/0 Lars=95/10 Sofie=23").out;
        QVERIFY(sheet.contains("Tied at 85: Ingrid and Lars play off") && !sheet.contains("wins"));
    }

    void houseRulesAndAStartOutlastEveryExport_data()
    {
        QTest::addColumn<QString>("file");
        for (const char *file : {"all.json", "all.csv", "all.xlsx"})
            QTest::addRow("%s", file) << file;
    }

    void houseRulesAndAStartOutlastEveryExport()
    {
        QFETCH(QString, file);
        const Terminal cli;
        addHouseRules(cli);
        cli("new ours Ana Bo Cy");
        const QJsonValue round = cli("round 1 Ana=0 Bo=35 Cy=none --double")["rounds"][0];
        QCOMPARE((QJsonArray{round["scores"], round["doubled"], round["none"]}),
                 json("[{'Ana': -50, 'Bo': 70, 'Cy': 200}, true, ['Cy']]").toArray());
        QCOMPARE(cli("join 1 Di --score average --after Ana")["players"], json("['Ana', 'Di', 'Bo', 'Cy']"));
        const QJsonValue game = cli("round 1 Ana=5 Bo=0 Cy=5 Di=10");
        QCOMPARE(game["starts"], json("{'Di': 73}"));
        QVERIFY(cli.text("show 1").out.contains(QRegularExpression("\nStart +73\n")));
        QCOMPARE(cli("record ours Ana=208 Bo=-33 --date 2019-07-12")["winners"], json("['Bo']"));
        exported(cli, "all", file);

        const Terminal other;
        addHouseRules(other);
        QCOMPARE(other("import " + cli.folder.filePath(file))["warnings"], json("[]"));
        const QJsonValue copies = other("games");
        QCOMPARE(copies[0]["totals"], game["totals"]);
        QCOMPARE(copies[0]["starts"], game["starts"]);
        QCOMPARE((QJsonArray{copies[1]["totals"], copies[1]["totals_only"], copies[1]["status"]}),
                 json("[{'Ana': 208, 'Bo': -33}, true, 'finished']").toArray());
    }

    void aChangeThatIsReversedLeavesNoTraceInAnExportsRounds()
    {
        const Terminal cli;
        cli("new remi7 Ana Bo");
        cli("round 1 Ana=0 Bo=5");
        const QByteArray plain = exported(cli, "1", "a.json");
        QCOMPARE(QJsonDocument::fromJson(plain)["remi_export"], 3);
        cli("edit 1 1 --double");
        cli("edit 1 1 --single");
        QCOMPARE(QJsonDocument::fromJson(exported(cli, "1", "a.json"))["games"][0]["rounds"],
                 QJsonDocument::fromJson(plain)["games"][0]["rounds"]);
    }

    void aSheetsCellsAreFinalAndItsGamesGetTheDate()
    {
        const Terminal cli;
        addHouseRules(cli);
        writeFile(cli.folder.filePath("old.csv"), "Round,Ana,Bo\n1,-25,35\n2,40,0\n");
        const QJsonValue reply = cli("import old.csv --rules ours --date 2019-07-12");
        QCOMPARE(reply["totals"], json("{'Ana': 15, 'Bo': 35}"));
        QCOMPARE(reply["winners"], json("{'Ana': 1}"));
        QCOMPARE(cli("show 1")["date"], "2019-07-12");
        QCOMPARE(cli("show 1")["cut_short"], true);
    }
};

REMI_SUITE(ChangeCommandsTest)
#include "change_test.moc"
