#include "tests/support/phone.h"
#include "tests/support/shell.h"
#include "tests/support/suite.h"
#include "tests/support/table.h"

using namespace remi;
using namespace remi::test;

class ServeTest : public QObject
{
    Q_OBJECT

    static QString serve(QProcess &process, const Shell &cli, const QString &words)
    {
        process.start(QCoreApplication::applicationDirPath() + "/remi-cli",
                      words.split(' ') << "--db" << cli.path << "--listen" << "127.0.0.1:0");
        process.waitForReadyRead();
        return QJsonDocument::fromJson(process.readLine())["url"].toString();
    }
private slots:
    void itServesUntilStoppedAndComesBackAtTheSameAddress()
    {
        const Shell cli;
        QCOMPARE(cli("new remi7 Ana Bo")["id"], 1);
        QProcess server;
        const QString url = serve(server, cli, "serve 1");
        const Phone ana(url, 1);
        const Phone bo(url, 2);
        QCOMPARE(ana.sit(0), "ok");
        QCOMPARE(bo.sit(1), "ok");
        QCOMPARE(ana.send(1, "35"), "taken");
        QCOMPARE(bo.send(1, "0"), "taken");
        QCOMPARE(cli("show 1")["totals"], json("{'Ana': 35, 'Bo': 0}"));
        QCOMPARE(ana.send(2, "0"), "taken");
        server.kill();
        server.waitForFinished();

        QCOMPARE(serve(server, cli, "serve 1 --wait-for-host"), url);
        QCOMPARE(cli.refusal("phones save 1"), "1 missing-entry");
        QCOMPARE(bo.send(2, "50"), "taken");
        QCOMPARE(cli("phones 1")["phones"], json("[{'player': 'Ana', 'sent': 0}, {'player': 'Bo', 'sent': 50}]"));
        QCOMPARE(cli("phones save 1")["totals"], json("{'Ana': 35, 'Bo': 50}"));
        QCOMPARE(cli("phones free 1 ana")["phones"], json("[{'player': 'Bo', 'sent': null}]"));
        QCOMPARE(cli.text("phones end 1").status, 0);
        QTRY_COMPARE(bo.get("").status, 404);
        server.terminate();
        QVERIFY(server.waitForFinished());
        QCOMPARE(server.exitCode(), 0);
        QCOMPARE(server.readAllStandardOutput(), "");
    }

    void aTournamentIsServedAndMistakesAreNamed()
    {
        const Shell cli;
        QCOMPARE(cli("tournament new Night A B C D E")["id"], 1);
        QCOMPARE(cli.refusal("phones 1"), "1 not-shared");
        QCOMPARE(cli.refusal("serve 2 --listen 127.0.0.1:0"), "1 unknown-game");
        QCOMPARE(cli.refusal("serve 1 --listen here"), "2 usage");
        QProcess server;
        QCOMPARE(Phone(serve(server, cli, "tournament serve 1"), 1).state()["subtitle"], "Night");
        server.terminate();
        server.waitForFinished();
    }
};

REMI_SUITE(ServeTest)
#include "serve_test.moc"
