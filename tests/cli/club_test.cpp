#include "tests/support/suite.h"
#include "tests/support/table.h"
#include "tests/support/terminal.h"

#include <QJsonObject>

using namespace remi;
using namespace remi::test;

class ClubCommandsTest : public QObject
{
    Q_OBJECT

    /// Plays a round at that table, in which its seats have these numbers.
    static QJsonValue play(const Terminal &remi, int table, const QStringList &numbers)
    {
        QString entries;
        const QJsonArray players = remi("tournament show 1")["tables"][table]["players"].toArray();
        for (int chair = 0; chair < players.size(); ++chair)
            entries += ' ' + players[chair].toString() + '=' + numbers[chair];
        return remi("tournament round 1" + entries);
    }

private slots:
    void missedSittingsAddUpInASheet()
    {
        const Terminal remi;
        remi("tournament new Night A B C D --sittings 3 --sitting-rounds 1");
        remi("tournament round 1 A=100 B=50 C=20 D=-40");
        remi("tournament leave 1 D");
        remi("tournament join 1 E --now");
        remi("tournament round 1 A=10 B=50 C=20 E=130");
        const QJsonValue end = remi("tournament round 1 A=5 B=1 C=2 E=7");
        QCOMPARE(end["totals"], json("{'A':115,'B':101,'C':42,'D':-29,'E':97}"));
        for (const QString format : {"csv", "xlsx"}) {
            const Terminal other;
            const QString file = remi.folder.filePath("night." + format);
            remi("export 1 --out " + file);
            const QJsonValue report = other("import " + file);
            QCOMPARE(report["totals"], end["totals"]);
            QCOMPARE(report["winners"], json("{'A':1}"));
            QCOMPARE(report["warnings"], json("[]"));
        }
    }

    void enteringALeaverAgainSaysThatItIsARebuy()
    {
        const Terminal remi;
        remi("tournament new Night A B C");
        remi("tournament round 1 A=100 B=50 C=20");
        remi("tournament leave 1 A");
        QVERIFY(remi("tournament join 1 A")["warnings"][0].toString().startsWith(
            "This is a rebuy, for a new stack of 1000 chips. To give A the stack that they left with"));
        remi("tournament undo 1");
        const QJsonValue back = remi("tournament return 1 A");
        QCOMPARE(back["warnings"], json("[]"));
        QCOMPARE(back["chips"]["A"].toInt(), 1130);
    }

    void settingsThatDoNothingAreWarnedOf()
    {
        const Terminal remi;
        QCOMPARE(remi("tournament new Night A B --buy-in 10 --prizes 15 --club-share 10")["warnings"],
                 json("['With prizes of fixed amounts, the club has the difference, and not its share.']"));
        QCOMPARE(remi("record remi7 A=5 B=6 --date 2962-01-01")["warnings"], json("['1 Jan 2962 is in the future.']"));
        remi("new remi500 A B --pcr 3");
        remi("round 3 A=500 B=20");
        QCOMPARE(remi("change 3 --pcr 4")["warnings"],
                 json("['The game is over, so a rate for the rounds to come moves no chips.']"));
    }

    void aNorwegianNightIsPlayedExportedAndImported()
    {
        const Terminal remi;
        const QJsonValue begun =
            remi("tournament new Night A B C D E F G --rules remi7 --sittings 1 --place-points 3,2,1 "
                 "--buy-in 25 --club-share 10 --prizes 50%,30%,20% --minutes 90");
        QCOMPARE(begun["kind"].toString(), "everyone-plays");
        QCOMPARE(begun["chips"], QJsonValue());
        QCOMPARE(begun["cash"], json("{'paid_in':175,'club':17,'pool':158,'prizes':[80,47,31]}"));
        const QJsonValue table = play(remi, 1, {"0", "30", "30"})["tables"][1];
        QCOMPARE(table["round"].toInt(), 2);
        QCOMPARE(table["contract"].toString(), "3-4");
        QCOMPARE(remi("tournament undo 1")["tables"], begun["tables"]);
        QCOMPARE(remi("export 1 --seats --out seats.pdf")["games"].toInt(), 1);
        QVERIFY(contentsOf(remi.folder.filePath("seats.pdf")).startsWith("%PDF"));
        for (int round = 0; round < 7; ++round) {
            play(remi, 0, {"0", "40", "50", "60"});
            play(remi, 1, {"0", "30", "30"});
        }
        const QJsonValue end = remi("tournament show 1");
        QCOMPARE(end["status"].toString(), "finished");
        QCOMPARE(end["place_points"][table["players"][1].toString()].toDouble(), 1.5);
        QCOMPARE(end["places"][0]["prize"].toInt() + end["places"][1]["prize"].toInt(), 127);

        remi("export 1 --standings --out places.csv");
        QCOMPARE(contentsOf(remi.folder.filePath("places.csv")).count('\n'), 8);
        QVERIFY(remi.text("import places.csv").err.contains("no rounds"));
        for (const QString format : {"csv", "xlsx", "json"}) {
            const Terminal other;
            const QString file = remi.folder.filePath("night." + format);
            remi("export 1 --out " + file);
            QCOMPARE(other("import " + file)["totals"], end["totals"]);
            QVERIFY(!other.text("import " + file).err.contains("Only the sheet"));
            if (format == "json" && other("change 1 --in-money")["in_money"] == true)
                QCOMPARE(other("tournament show 1"), end);
            else
                QVERIFY(format != "json");
        }
        QVERIFY(remi.text("import night.xlsx --sheet Standings").err.contains("no rounds"));
        QCOMPARE(remi("tournament change 1 --sittings 2 --minutes none")["sitting"].toInt(), 2);
    }

    void theDirectorIsInCharge()
    {
        const Terminal remi;
        const QJsonValue begun = remi("tournament new Night A B C D E F --seed 3 --buy-in 100");
        const QString first = begun["tables"][0]["players"][0].toString();
        const QString other = begun["tables"][1]["players"][0].toString();
        QCOMPARE(remi("tournament swap 1 " + first + ' ' + other)["tables"][0]["players"][0].toString(), other);
        QCOMPARE(remi("tournament move 1 " + first + " 1")["tables"][0]["players"][3].toString(), first);
        QCOMPARE(remi("tournament join 1 G --now")["tables"][1]["players"][2].toString(), "G");
        QCOMPARE(remi.refusal("tournament move 1 G 1"), "1 table-full");
        play(remi, 0, {"200", "200", "200", "0"});
        remi("tournament leave 1 " + first);
        play(remi, 1, {"0", "0", "0"});
        const QJsonValue back = remi("tournament return 1 " + first);
        QCOMPARE(back["chips"][first].toInt(), 800);
        QCOMPARE(back["cash"]["paid_in"].toInt(), 700);
        QCOMPARE(remi("tournament undo 1")["chips"][first].toInt(), 0);
        QCOMPARE(remi("tournament redo 1")["tables"], back["tables"]);
        QCOMPARE(remi("tournament edit 1 1 --keep-seats " + first + "=-900")["tables"][1], back["tables"][1]);

        QCOMPARE(remi.refusal("tournament change 1 --prizes 60%,30%"), "1 bad-setting");
        QCOMPARE(remi.refusal("tournament change 1 --prizes 60%,40"), "1 bad-setting");
        QCOMPARE(remi.refusal("tournament change 1 --sittings 2"), "1 bad-setting");
        QCOMPARE(remi("tournament change 1 --prizes 300,100 --entries-close 1")["cash"]["club"].toInt(), 300);
        QCOMPARE(remi.refusal("tournament join 1 H"), "1 entries-closed");
        QVERIFY(remi.text("tournament end 1").err.contains("Tables 1 and 2 have not reported"));
    }

    void aTournamentOfTheLastReleasePlaysOn()
    {
        const Terminal remi;
        QVERIFY(QFile::copy(sourceFile("tests/fixtures/format-2.db"), remi.path));
        const QJsonValue stored = remi("tournament list")[0];
        QCOMPARE(stored["kind"].toString(), "knock-out");
        QCOMPARE(stored["cash"], QJsonValue());
        const QString id = QString::number(stored["id"].toInt());
        QJsonValue night = stored;
        for (int saves = 0; night["status"].toString() == "playing"; ++saves) {
            QVERIFY(saves < 20);
            const QJsonArray tables = night["tables"].toArray();
            const auto open = std::find_if(tables.begin(), tables.end(),
                                           [](const QJsonValue &one) { return !one["reported"].toBool(); });
            QStringList words{"--json", "tournament", "round", id};
            for (const auto &player : open->toObject().value("players").toArray())
                words << player.toString() + (words.size() == 4 ? "=5000" : "=0");
            night = Terminal::parsed(remi.run(words));
        }
        QCOMPARE(night["winners"].toArray().size(), 1);
    }
};

REMI_SUITE(ClubCommandsTest)
#include "club_test.moc"
