#include "tests/support/suite.h"
#include "tests/support/table.h"
#include "tests/support/terminal.h"

using namespace remi;
using namespace remi::test;

class SeasonCommandsTest : public QObject
{
    Q_OBJECT

    static void recordThreeGames(const Terminal &remi)
    {
        remi("record points-low Ana=100 Bo=150 Cy=150 Di=200 --date 2025-12-20 --title Cabin");
        remi("record points-low Ana=90 Bo=40 --date 2026-01-05");
        remi("record points-low Bo=10 Cy=5 Di=70 --date 2026-03-01");
    }

    static void playForMoney(const Terminal &remi)
    {
        const int id = remi("new remi500 John David Bob --pcr 3 --value 0.50")["id"].toInt();
        remi(QString("round %1 John=100 David=70 Bob=60").arg(id));
    }

private slots:
    void theLeagueIsFilteredAndKept()
    {
        const Terminal remi;
        QCOMPARE(remi("league"), json("{'games':0,'players':[]}"));
        recordThreeGames(remi);
        QCOMPARE(remi("league")["players"][1],
                 json("{'rank':1,'name':'Cy','games':2,'wins':1,'points':7,'share':0.7}"));
        QCOMPARE(remi("league --best 1")["players"][2],
                 json("{'rank':3,'name':'Bo','games':3,'wins':1,'points':3,'share':0.5}"));
        const std::pair<QString, int> searches[]{
            {"cabin", 1}, {"2026", 2}, {"December", 1}, {"mar", 1}, {"\"jan 2025\"", 0}};
        for (const auto &[words, games] : searches)
            QCOMPARE(remi("league --search " + words)["games"].toInt(), games);
        QCOMPARE(remi("league --lang nb --search desember")["games"].toInt(), 1);
        QCOMPARE(remi("games --search 2026"), json("[]"));
        remi("players rename Di Marvin");
        QCOMPARE(remi("league --search mar")["games"].toInt(), 2);

        remi("league --from 2026-01-01 --best 1 --save Spring");
        QCOMPARE(remi("league spring")["players"][0]["name"].toString(), "Cy");
        QCOMPARE(remi("leagues"),
                 json("[{'name':'Spring','rules':null,'from':'2026-01-01','to':null,'search':null,'best':1}]"));
        remi("leagues remove Spring");
        QCOMPARE(remi.refusal("league Spring"), "1 unknown-league");
        QCOMPARE(remi.refusal("league --from 2026-02-01 --to 2026-01-01"), "1 bad-setting");
        QCOMPARE(remi.refusal("league --best 0"), "1 bad-setting");
        QVERIFY(remi.text("games --from 2026-02-01 --to 2026-01-01").err.contains("before it starts"));
    }

    void theTableIsExportedInEveryFormat()
    {
        const Terminal remi;
        QCOMPARE(remi.refusal("league --out none.csv"), "1 unknown-game");
        recordThreeGames(remi);
        remi("players rename Di =1+1");
        const auto exported = [&](const QString &format) {
            remi("league --out table." + format);
            return contentsOf(remi.folder.filePath("table." + format));
        };
        QVERIFY(exported("csv").endsWith("3,\"Ana\",2,1,6,75\r\n4,\"'=1+1\",2,0,0,0\r\n"));
        QVERIFY(exported("txt").contains("1. Cy: 7 points"));
        QCOMPARE(QJsonValue(QJsonDocument::fromJson(exported("json")).object()), remi("league"));
        QVERIFY(exported("xlsx").startsWith("PK") && exported("pdf").startsWith("%PDF") &&
                exported("png").startsWith("\x89PNG"));
        QCOMPARE(remi.refusal("league --out table.doc"), "2 usage");
    }

    void debtsArePaidAndTakenBack()
    {
        const Terminal remi;
        QCOMPARE(remi("owed"), json("{'balances':{},'payments':[]}"));
        playForMoney(remi);
        QCOMPARE(remi("owed")["balances"], json("{'John':10500,'David':-4500,'Bob':-6000}"));
        QCOMPARE(remi("paid Bob John 12,50")["money"].toInt(), 1250);
        QCOMPARE(remi("paid Bob John 47.50")["id"].toInt(), 2);
        QCOMPARE(remi("owed")["payments"], json("[{'from':'David','to':'John','money':4500}]"));
        const QJsonValue before = remi("paid");
        const std::pair<QString, QString> refusals[]{
            {"Bob bob 5", "1 repeated-player"}, {"Bob John 0", "1 bad-number"},    {"Bob John -5", "1 bad-number"},
            {"Bob John 1.005", "1 bad-number"}, {"Bob Zed 5", "1 unknown-player"}, {"Bob John", "2 usage"},
            {"--undo 9", "1 unknown-payment"}};
        for (const auto &[words, refusal] : refusals)
            QCOMPARE(remi.refusal("paid " + words), refusal);
        QCOMPARE(remi.refusal("players rename Bob -5"), "2 usage");
        QCOMPARE(remi("paid"), before);
        remi("paid --undo 2");
        QCOMPARE(remi("owed")["balances"]["Bob"].toInt(), -4750);
    }

    void aStatementAddsUpToTheBalance()
    {
        const Terminal remi;
        playForMoney(remi);
        remi("paid Bob John 12,50 --date 2099-01-01");
        QCOMPARE(remi("paid Bob John 7.50 --let-off --date 2099-01-02")["let_off"], true);
        const QJsonValue statement = remi("owed bob");
        QCOMPARE(statement["balance"].toInt(), -4000);
        QCOMPARE(statement["lines"][0]["game"].toInt(), 1);
        QCOMPARE(statement["lines"][0]["money"].toInt(), -6000);
        QCOMPARE(statement["lines"][1], json("{'date':'2099-01-01','payment':1,'money':1250,'let_off':false}"));
        QCOMPARE(statement["lines"][2], json("{'date':'2099-01-02','payment':2,'money':750,'let_off':true}"));
        QCOMPARE(remi("owed John")["lines"][2]["money"].toInt(), -750);
        QCOMPARE(remi.refusal("owed Zed"), "1 unknown-player");
        QCOMPARE(remi.refusal("paid --let-off"), "2 usage");
    }

    void anExportAndABackupCarryLeaguesAndPayments()
    {
        const Terminal remi;
        const Terminal other;
        playForMoney(remi);
        remi("paid Bob John 20 --let-off");
        remi("league --best 6 --save Club");
        const QString file = remi.folder.filePath("all.json");
        remi("export all --out " + file);
        QVERIFY(contentsOf(file).startsWith("{\"remi_export\":3,"));
        QCOMPARE(other("import " + file)["payments"].toInt(), 1);
        QCOMPARE(other("import " + file)["batch"], QJsonValue());
        QCOMPARE(other("owed"), remi("owed"));
        QCOMPARE(other("leagues"), remi("leagues"));

        other("paid --undo 1");
        QCOMPARE(other("import " + file)["payments"].toInt(), 0);
        other("import --undo 1");
        QCOMPARE(other("leagues"), json("[]"));
        QCOMPARE(other("players"), json("[]"));

        remi("backup " + other.folder.filePath("copy.db"));
        other("restore copy.db");
        QCOMPARE(other("paid"), remi("paid"));
        QCOMPARE(other("owed"), remi("owed"));
        QCOMPARE(other("leagues"), remi("leagues"));

        writeFile(file, contentsOf(file).replace("\"money\":2000", "\"money\":-1"));
        QVERIFY(other.text("import " + file).err.contains("payments[0].money"));
    }
};

REMI_SUITE(SeasonCommandsTest)
#include "season_test.moc"
