#include "tests/support/suite.h"
#include "tests/support/table.h"
#include "tests/support/terminal.h"

using namespace remi::test;

class DeviceCommandsTest : public QObject
{
    Q_OBJECT

    static void runEach(const Terminal &cli, const QString &lines)
    {
        for (const QString &line : lines.split('|'))
            QCOMPARE(cli.text(line).status, 0);
    }

    /// Gives the command that imports this device's whole book.
    static QString bookOf(const Terminal &cli)
    {
        cli("export all --out book.json");
        return "import " + cli.folder.filePath("book.json");
    }

    static QString linkOf(const Terminal &cli) { return "import " + cli("send 1")["link"].toString(); }

private slots:
    void aGameIsHandedOverAndBack()
    {
        const Terminal a;
        const Terminal b;
        runEach(a, "new points-low Ana Bo --pcr 1 --value 1|round 1 Ana=0 Bo=50");
        QVERIFY(Terminal::parsed(a.text("send 1"))["link"].toString().startsWith("remi:#remi="));
        QVERIFY(a("send 1 --address https://example.org/remi/#old")["link"].toString().startsWith(
            "https://example.org/remi/#remi="));
        QCOMPARE(a.refusal("send 1 --address example"), "1 bad-setting");
        const QJsonValue first = b(linkOf(a));
        QCOMPARE((QJsonArray{first["games"], first["new_players"], first["they_lack"]}),
                 json("[1, ['Ana', 'Bo'], null]").toArray());
        runEach(b, "round 1 Ana=150 Bo=0|end 1");
        QCOMPARE(a(linkOf(b))["updated"], 1);
        QCOMPARE(a("owed"), b("owed"));
        QCOMPARE(a("owed")["balances"]["Ana"], -10000);
        QCOMPARE(a(linkOf(b))["batch"], QJsonValue());
        QCOMPARE(a("import --undo 1")["restored"], 1);
        QCOMPARE(a("show 1")["status"], "playing");

        const Terminal c;
        QVERIFY(c.text(linkOf(b)).err.contains("makes no debt"));
        QCOMPARE(c("show 1")["in_money"], false);
        QCOMPARE(c("change 1 --in-money")["in_money"], true);
        QCOMPARE(c("owed"), b("owed"));
    }

    void questionsAreListedAndAnswered()
    {
        const Terminal a;
        const Terminal b;
        runEach(a, "new remi7 Ana Bo|round 1 Ana=0 Bo=50|new remi7 Ana Ingrid|delete 2");
        runEach(b, bookOf(a) + "|edit 1 1 Bo=60|paid Bo Ana 5|new remi7 Bo In=grid");
        QCOMPARE(b("games --bin").toArray().size(), 1);
        runEach(a, "edit 1 1 Bo=70|paid Bo Ana 5|new remi7 Cy Di");
        const QJsonArray questions = a(bookOf(b) + " --dry-run")["questions"].toArray();
        QCOMPARE((QJsonArray{questions[0]["kind"], questions[1]["kind"]}), json("['conflict', 'repeat']").toArray());
        QCOMPARE(a.refusal(bookOf(b) + " --prefer mine"), "1 needs-answer");
        QCOMPARE(a.refusal(bookOf(b) + " --same Ingrid"), "2 usage");
        const QJsonValue reply = a(bookOf(b) + " --prefer theirs --repeats both --same In=grid=Ingrid");
        QCOMPARE((QJsonArray{reply["updated"], reply["payments"], reply["new_players"], reply["they_lack"]}),
                 json("[1, 1, [], 2]").toArray());
        QCOMPARE(b(bookOf(a))["they_lack"], 0);
        QCOMPARE(a("players"), b("players"));
    }

    void aNightThatIsTooLargeForALinkIsRefused()
    {
        const Terminal cli;
        QString command = "tournament new Large";
        for (int player = 0; player < 400; ++player)
            command += " P" + QString::number(player);
        runEach(cli, command);
        QVERIFY(cli.text("send 1").err.contains("too large for a link. Export it"));
    }
};

REMI_SUITE(DeviceCommandsTest)
#include "devices_test.moc"
