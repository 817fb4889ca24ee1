#include "tests/support/phone.h"
#include "tests/support/server.h"
#include "tests/support/suite.h"
#include "tests/support/table.h"

using namespace remi;
using namespace remi::test;

class ServeTest : public QObject
{
    Q_OBJECT

private slots:
    void itServesUntilStoppedAndComesBackAtTheSameAddress()
    {
        const Terminal cli;
        QCOMPARE(cli("new remi7 Ana Bo")["id"], 1);
        Server server(cli);
        const QString url = server.url;
        const Phone ana(url, 1);
        const Phone bo(url, 2);
        QCOMPARE(ana.sit(0), "ok");
        QCOMPARE(bo.sit(1), "ok");
        QCOMPARE(ana.send(1, "35"), "taken");
        QCOMPARE(bo.send(1, "0"), "taken");
        QCOMPARE(cli("show 1")["totals"], json("{'Ana': 35, 'Bo': 0}"));
        QCOMPARE(ana.send(2, "0"), "taken");
        server.kill();

        server.start("serve 1 --wait-for-host");
        QCOMPARE(server.url, url);
        QCOMPARE(cli.refusal("phones save 1"), "1 missing-entry");
        QCOMPARE(bo.send(2, "50"), "taken");
        QCOMPARE(cli("phones 1")["phones"], json("[{'player': 'Ana', 'sent': 0}, {'player': 'Bo', 'sent': 50}]"));
        QCOMPARE(cli("phones save 1")["totals"], json("{'Ana': 35, 'Bo': 50}"));
        QCOMPARE(cli("phones free 1 ana")["phones"], json("[{'player': 'Bo', 'sent': null}]"));
        QCOMPARE(cli.text("phones end 1").status, 0);
        QTRY_COMPARE(bo.get("").status, 404);
        server.process.terminate();
        QVERIFY(server.process.waitForFinished());
        QCOMPARE(server.process.exitCode(), 0);
        QCOMPARE(server.process.readAllStandardOutput(), "");
    }

    void theHostAddsToWhatThePhonesHaveSent()
    {
        const Terminal cli;
        QCOMPARE(cli("new remi7 Ana Bo Cy")["id"], 1);
        Server server(cli);
        const Phone ana(server.url, 1);
        const Phone bo(server.url, 2);
        QCOMPARE(ana.sit(0), "ok");
        QCOMPARE(bo.sit(1), "ok");
        QCOMPARE(ana.send(1, "K Q"), "taken");
        QCOMPARE(bo.send(1, "50"), "taken");
        QTRY_VERIFY(server.printed().contains("Round 1 waits for Cy"));
        QCOMPARE(cli("phones 1")["waiting"], json("['Cy']"));
        QVERIFY(cli.text("round 1 Cy=0").err.contains("phones save 1"));
        QCOMPARE(cli.refusal("phones save 1 Bo=0"), "1 missing-entry");
        QCOMPARE(cli.refusal("phones save 1 Cy=0 Cy=5"), "1 repeated-player");
        QCOMPARE(cli.refusal("phones save 1 Di=0"), "1 unknown-player");
        QCOMPARE(cli.refusal("phones save 1 Cy=2.5"), "1 bad-number");
        QCOMPARE(cli("phones save 1 Cy=0 Bo=55")["totals"], json("{'Ana': 20, 'Bo': 55, 'Cy': 0}"));
    }

    void aDoubtThatHoldsUpARoundIsPrintedEvenAfterARestore()
    {
        const Terminal cli;
        QCOMPARE(cli("new remi7 Ana Bo")["id"], 1);
        Server server(cli);
        QCOMPARE(cli.text("backup copy.db").status, 0);
        QCOMPARE(cli.text("restore copy.db").status, 0);
        for (const int seat : {0, 1}) {
            const Phone phone(server.url, seat + 1);
            QCOMPARE(phone.sit(seat), "ok");
            QCOMPARE(phone.send(1, "0"), "taken");
        }
        const QString doubt = "Ana and Bo have empty hands, but only one can go out.";
        QTRY_VERIFY(server.printed().contains(doubt));
        QVERIFY(cli.text("phones 1").out.contains(doubt));
        QCOMPARE(cli("phones 1")["doubts"][0], doubt);
        QCOMPARE(cli("phones save 1")["warnings"][0], doubt);
    }

    void noTableIsSavedIfOneThatTheHostNamesCannotBe()
    {
        const Terminal cli;
        const QJsonValue tables = cli("tournament new Night A B C D E F")["tables"];
        const Server server(cli);
        QStringList entries;
        for (const QJsonValue &table : tables.toArray()) {
            for (const QJsonValue &name : table["players"].toArray())
                entries << name.toString() + '=' + QString::number(20 + entries.size());
        }
        QCOMPARE(entries.size(), 6);
        QCOMPARE(cli.refusal("phones save 1 " + entries.mid(0, 5).join(' ')), "1 missing-entry");
        QCOMPARE(cli("phones 1")["waiting"].toArray().size(), 6);
        QCOMPARE(cli.text("phones save 1 " + entries.join(' ')).status, 0);
        QTRY_COMPARE(Phone(server.url, 1).state()["round"], 2);
    }

    void aTournamentIsServedAndMistakesAreNamed()
    {
        const Terminal cli;
        QCOMPARE(cli("tournament new Night A B C D E")["id"], 1);
        QCOMPARE(cli.refusal("phones 1"), "1 not-shared");
        QCOMPARE(cli.refusal("serve 2 --listen 127.0.0.1:0"), "1 unknown-game");
        QCOMPARE(cli.refusal("serve 1 --listen here"), "2 usage");
        const Server server(cli, "tournament serve 1");
        QCOMPARE(Phone(server.url, 1).state()["subtitle"], "Night");
    }
};

REMI_SUITE(ServeTest)
#include "serve_test.moc"
