#include "tests/support/suite.h"
#include "tests/support/table.h"
#include "tests/support/terminal.h"

using namespace remi;
using namespace remi::test;

class TournamentCommandsTest : public QObject
{
    Q_OBJECT

    /// The first player at that table wins `margin` from each of the others.
    static QString entries(const QJsonValue &event, int table, int margin)
    {
        QString words;
        for (const auto &name : event["tables"][table]["players"].toArray())
            words += ' ' + name.toString() + '=' + QString::number(words.isEmpty() ? margin : 0);
        return words;
    }

private slots:
    void anEventRunsFromAFileOfNamesToItsPrizes()
    {
        const Terminal cli;
        writeFile(cli.folder.filePath("names.txt"), "\xEF\xBB\xBF"
                                                    "Cy\r\nDi\r\nÅse\r\n");
        const QJsonValue first =
            cli("tournament new Club Ana Bo --players-file names.txt --chips 50 --prizes 60,40 --seed 3");
        QCOMPARE(first["tables"].toArray().size(), 2);
        QCOMPARE(cli.refusal("tournament round 1" + entries(first, 0, 5) + entries(first, 1, 5)), "1 mixed-tables");
        QCOMPARE(cli("tournament round 1 --number 1" + entries(first, 0, 99))["payments"][0]["chips"], 50);
        QCOMPARE(cli.refusal("tournament round 1" + entries(first, 0, 5)), "1 table-reported");

        const QJsonValue second = cli("tournament round 1" + entries(first, 1, 10));
        QCOMPARE(second["round"], 2);
        QCOMPARE(second["pcr"], 2);
        QCOMPARE(second["places"][1]["place"], 4);
        QCOMPARE(cli("tournament undo 1")["round"], 1);
        QCOMPARE(cli("tournament redo 1")["tables"], second["tables"]);

        QCOMPARE(cli("tournament join 1 Fay")["chips"]["Fay"], 50);
        QVERIFY(cli("tournament undo 1")["chips"]["Fay"].isUndefined());
        QCOMPARE(cli("tournament redo 1")["chips"]["Fay"], 50);
        QCOMPARE(cli("tournament leave 1 Fay")["chips"]["Fay"], 0);
        const QString loser = first["tables"][1]["players"][1].toString();
        QCOMPARE(cli("tournament edit 1 1 " + loser + "=4")["corrections"][0]["chips"], 4);

        const QJsonValue last = cli("tournament end 1");
        QCOMPARE(last["places"].toArray().size(), 5);
        QCOMPARE(last["places"][0]["prize"], 60);
        QCOMPARE(last["winners"][0], first["tables"][0]["players"][0]);
        QCOMPARE(cli("tournament list")[0]["status"], "finished");
        QCOMPARE(cli("games")[0]["format"], "tournament");
    }

    void aBadSetUpIsRefused()
    {
        const Terminal cli;
        QString crowd;
        for (int player = 0; player < 513; ++player)
            crowd += " P" + QString::number(player);
        QCOMPARE(cli.refusal("tournament new Club" + crowd), "1 player-count");
        QCOMPARE(cli.refusal("tournament new Club Ana Bo ana"), "1 repeated-player");
        QCOMPARE(cli.refusal("tournament new Club Ana Bo --prizes 3,2,1"), "1 bad-setting");
        QCOMPARE(cli.refusal("tournament new Club --players-file none.txt"), "3 file-error");
        QCOMPARE(cli("games"), json("[]"));
        cli("new remi7 Ana Bo");
        QCOMPARE(cli.refusal("tournament end 1"), "1 unknown-game");
    }

    void anEveningIsSettledAcrossItsGames()
    {
        const Terminal cli;
        cli("new remi500 Ana Bo --pcr 1");
        cli("round 1 Ana=30 Bo=0");
        cli("new remi500 Bo Cy --pcr 1");
        cli("join 2 Di --score 5");
        cli("round 2 Bo=30 Cy=0 Di=30");
        QCOMPARE(cli("leave 2 Di")["totals"]["Di"], 35);
        QCOMPARE(cli("settle 2 1 1 --value 0.25"),
                 json(R"({'payments': [{'from': 'Bo', 'to': 'Di', 'chips': 15, 'money': 375},
        {'from': 'Cy', 'to': 'Ana', 'chips': 30, 'money': 750}]})"));
    }
};

REMI_SUITE(TournamentCommandsTest)
#include "tournament_test.moc"
