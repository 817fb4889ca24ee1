#include "tests/support/suite.h"
#include "tests/support/table.h"
#include "tests/support/terminal.h"

#include <QRegularExpression>
#include <QStringEncoder>

using namespace remi;
using namespace remi::test;

/// Imports the sheets in tests/fixtures/sheets, each of which stands for a way in which people keep their scores.
class RealSheetsTest : public QObject
{
    Q_OBJECT

    static QString sheet(const QString &name) { return sourceFile("tests/fixtures/sheets/" + name); }

    /// Gives the file, and a CSV also as other programs and other countries save it.
    static QByteArrayList formsOf(const QString &name)
    {
        const QByteArray bytes = contentsOf(sheet(name));
        if (!name.endsWith(".csv"))
            return {bytes};
        const QString text = QString::fromUtf8(bytes);
        QString nordic = QString(text).replace(',', ';').replace('\n', "\r\n");
        nordic.replace(QRegularExpression(R"(;(\d{4})-(\d\d)-(\d\d);)"), R"(;\3.\2.\1;)");
        nordic.replace(QRegularExpression(R"(\n(\d{4})-(\d\d)-(\d\d))"), "\n\\3.\\2.\\1");
        for (const auto &[english, norwegian] : {std::pair("Date;", "Dato;"),
                                                 {"Player;", "Spiller;"},
                                                 {"Score", "Poeng"},
                                                 {"Round;", "Runde;"},
                                                 {"Game;", "Spill;"},
                                                 {"Rules;", "Regler;"}})
            nordic.replace(english, norwegian);
        QStringEncoder wide(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        return {bytes, "\xEF\xBB\xBF" + nordic.toUtf8(), wide(QString(text).replace(',', '\t')),
                QString(text).replace(",", " , ").toUtf8()};
    }

    static QString figures(const QJsonValue &byName)
    {
        QStringList parts;
        for (const QString &name : byName.toObject().keys()) {
            if (byName[name] != 0)
                parts << name + ' ' + QString::number(byName[name].toInt());
        }
        return parts.join(", ");
    }

    static QJsonValue importInto(const Terminal &cli, const QByteArray &bytes, const QString &options)
    {
        writeFile(cli.folder.filePath("sheet"), bytes);
        return cli("import sheet " + options);
    }

private slots:
    void eachIsReadRightly_data()
    {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("result");
        const std::vector<std::array<const char *, 3>> cases{
            {"running-season.csv", "--running-totals", "3 9: Edda 580, Finn 450, Gro 435: Edda 2, Gro 1"},
            {"running-season-past-9999.csv", "--running-totals", "6 30: Hedy 14745, Ivo 14325: Hedy 4, Ivo 2"},
            {"wins-read-as-totals.csv", "", "2 7: Juno 2, Kip 2, Lars 2, Mona 1: Kip 1, Lars 1"},
            {"long-rounds.csv", "", "2 6: Nell 365, Otto 355, Pia 380: Nell 1, Pia 1"},
            {"long-total.csv", "", "2 6: Quinn 255, Rosa 255, Sven 130: Quinn 1, Rosa 1"},
            {"long-running-total.csv", "", "3 3: Tilde 150, Umar 125, Vera 220: Tilde 1, Vera 2"},
            {"long-game-number.csv", "", "2 6: Wim 230, Xena 195, Yuri 210: Wim 1, Yuri 1"},
            {"long-other-numbers.csv", "", "3 3: Abel 180, Bodil 190, Zita 105: Abel 1, Bodil 2"},
            {"zero-for-absent.csv", "--rules points-low --zero absent",
             "6 6: Cato 997, Dina 968, Egil 1280, Fay 760, Gus 625: Cato 1, Dina 2, Egil 1, Fay 2"},
            {"zero-for-absent.csv", "--rules points-low --zero score",
             "6 6: Cato 997, Dina 968, Egil 1280, Fay 760, Gus 625: Cato 2, Dina 2, Egil 1, Fay 3, Gus 4"},
            {"na-for-absent.csv", "--rules points-low",
             "4 4: Hugo 300, Iris 325, Jens 335, Kaja 425: Hugo 1, Iris 1, Jens 2"},
            {"two-tables-one-date.csv", "",
             "3 9: Lena 295, Milo 110, Nora 133, Olaf 435, Pelle 30, Rut 197: Lena 1, Olaf 2"},
            {"norwegian-no-rules.csv", "", "1 7: Alva 469, Birk 527, Cora 423, Dag 525: Cora 1"},
            {"own-export-no-id.csv", "", "1 4: Eira 267, Folke 130, Gina 146: Folke 1"},
            {"played-in-remi-and-on-paper.csv", "--rules points-low", "1 3: Kari 220, Lev 73, Mats 178: Lev 1"},
            {"blank-lines-between-games.csv", "--games blocks",
             "3 6: Ana 940, Bogdi 930, Cristi 830: Ana 1, Bogdi 1, Cristi 1"},
            {"final-totals-one-date.csv", "--games rows",
             "3 0: Ana 870, Bogdi 858, Cristi 827: Ana 1, Bogdi 1, Cristi 1"},
            {"final-totals.csv", "--rules remi7", "3 0: Ana 438, Bogdi 448, Cristi 327: Ana 1, Bogdi 1, Cristi 1"}};
        for (const auto &[name, options, result] : cases)
            QTest::addRow("%s %s", name, options) << options << result;
    }

    /// The result is the number of games and of rounds, the totals, and the games won.
    void eachIsReadRightly()
    {
        QFETCH(const QString, options);
        QFETCH(const QString, result);
        const Terminal cli;
        for (const QByteArray &bytes : formsOf(QString(QTest::currentDataTag()).section(' ', 0, 0))) {
            const QJsonValue read = importInto(cli, bytes, options + " --dry-run");
            QCOMPARE(read["error"]["message"].toString(), "");
            QCOMPARE(QString("%1 %2: %3: %4")
                         .arg(read["games"].toInt())
                         .arg(read["rounds"].toInt())
                         .arg(figures(read["totals"]), figures(read["winners"])),
                     result);
        }
    }

    void aDoubtNamesItsPlaceAndItsOption()
    {
        const Terminal cli;
        for (const auto &[name, options, place, option] :
             {std::array{"zero-for-absent.csv", "--rules points-low", "Row 2", "--zero absent"},
              {"blank-lines-between-games.csv", "", "Row 5", "--games blocks"},
              {"final-totals-one-date.csv", "", "Row 3", "--games rows"},
              {"no-player-columns.csv", "", "Row 1", "Winner"}}) {
            for (const QByteArray &bytes : formsOf(name)) {
                const QString message = importInto(cli, bytes, options)["error"]["message"].toString();
                QVERIFY2(message.contains(place) && message.contains(option), qPrintable(name + message));
            }
        }
        QCOMPARE(cli("games"), json("[]"));
    }

    void aBlankLinePartsNothingWhileTheNumbersGoOn()
    {
        QCOMPARE(importInto(Terminal(), "Round,Ana,Bo\n1,5,9\n2,8,1\n\n3,2,7\n4,6,0\n", "")["games"], 1);
    }

    void aPlayersOnlyScoreIsNeverDroppedForBeingNoNumber()
    {
        const Terminal cli;
        const QByteArray rows = contentsOf(sheet("long-other-numbers.csv"));
        const QJsonValue refused = importInto(cli, QByteArray(rows).replace("Zita,30", "Zita,about 30"), "");
        QVERIFY(refused["error"]["message"].toString().startsWith("Row 2, column C: “about 30”"));
        const QJsonValue absent = importInto(cli, QByteArray(rows).replace("Zita,30", "Zita,n/a"), "");
        QCOMPARE(absent["totals"]["Zita"], 75);
        QCOMPARE(absent["warnings"], json("[]"));
    }

    void aRowForEachPlayerMayHoldMore()
    {
        const Terminal cli;
        const QByteArray tables = "Table,Round,Player,Hand,Score\n1,1,Ana,3,10\n1,1,Bo,0,20\n2,1,Cy,0,30\n2,1,Di,9,5\n"
                                  "1,2,Ana,0,50\n1,2,Bo,4,20\n2,2,Cy,8,7\n2,2,Di,0,9\n";
        QCOMPARE(figures(importInto(cli, tables, "")["winners"]), "Ana 1, Cy 1");
        for (const QByteArray header : {"Player,Game 1,Game 2", "Player,2026-01-01,2026-01-08"}) {
            const QByteArray games = header + "\nAna,500,200\nBo,320,510\n";
            QVERIFY(importInto(cli, games, "--dry-run")["error"]["message"].toString().contains("--games rows"));
            QCOMPARE(figures(importInto(cli, games, "--dry-run --games rows")["winners"]), "Ana 1, Bo 1");
        }
    }

    void aSheetThatWasPutRightIsNoSecondGame()
    {
        const QByteArray first = "A,B,C\n10,20,30\n15,5,1\n7,40,2\n";
        for (const QByteArray &second :
             {QByteArray(first).replace("10,20", "20,10"), QByteArray(first).replace("15,5,1\n", ""),
              QByteArray(first).replace("C", "Cy"), QByteArray("A,B,C,D\n10,20,30,0\n15,5,1,0\n7,40,2,0\n")}) {
            for (const auto &[one, other] : {std::pair(first, second), std::pair(second, first)}) {
                const Terminal cli;
                importInto(cli, one, "");
                const QJsonValue before = cli("show 1");
                QCOMPARE(importInto(cli, other, "")["error"]["code"], "needs-answer");
                QCOMPARE(importInto(cli, other, "--prefer theirs")["updated"], 1);
                QCOMPARE(cli("show 1")["totals"], importInto(Terminal(), other, "")["totals"]);
                cli("import --undo 2");
                QCOMPARE(cli("show 1"), before);
            }
        }
    }

    void everySheetOfAWorkbookCanBeRead()
    {
        const Terminal cli;
        const QByteArray book = contentsOf(sheet("sheet-per-game.xlsx"));
        QVERIFY(importInto(cli, book, "--dry-run")["warnings"][0].toString().contains("--sheet all"));
        const QJsonValue all = importInto(cli, book, "--sheet all");
        QCOMPARE(all["games"], 3);
        QCOMPARE(figures(all["totals"]), "Saga 340, Teo 735, Ulla 600, Viggo 245");
    }

    void aGameWithOtherScoresIsAskedAbout_data()
    {
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("name");
        QTest::addColumn<QPoint>("totals");
        QTest::addRow("own-export-corrected.csv") << "own-export.csv" << "Folke" << QPoint(130, 160);
        QTest::addRow("sheet-corrected.csv") << "sheet-first.csv" << "Isak" << QPoint(226, 246);
    }

    void aGameWithOtherScoresIsAskedAbout()
    {
        QFETCH(const QString, first);
        QFETCH(const QString, name);
        QFETCH(const QPoint, totals);
        for (const QByteArray &corrected : formsOf(QTest::currentDataTag())) {
            const Terminal cli;
            const int games = importInto(cli, contentsOf(sheet(first)), "")["games"].toInt();
            const auto total = [&] { return cli("games")[0]["totals"][name].toInt(); };
            QCOMPARE(importInto(cli, corrected, "")["error"]["code"], "needs-answer");
            const QJsonValue question = importInto(cli, corrected, "--dry-run")["questions"][0];
            QCOMPARE(question["kind"], "conflict");
            QVERIFY(question["text"].toString().startsWith("Game " + QString::number(games)));
            QCOMPARE(importInto(cli, corrected, "--prefer mine")["updated"], 0);
            QCOMPARE(total(), totals.x());
            QCOMPARE(importInto(cli, corrected, "--prefer theirs")["updated"], 1);
            QCOMPARE(total(), totals.y());
            QCOMPARE(cli("games").toArray().size(), games);

            // The first file is now old news, and the correction can be taken back.
            QCOMPARE(importInto(cli, contentsOf(sheet(first)), "")["duplicates"], games);
            QCOMPARE(cli("import --undo 2")["removed"], 0);
            QCOMPARE(total(), totals.x());
        }
    }

    void aGameThatWasAlsoKeptOnPaperIsStoredOnce()
    {
        const Terminal cli;
        QCOMPARE(importInto(cli, contentsOf(sheet("played-in-remi.json")), "")["games"], 1);
        for (const QByteArray &paper : formsOf("played-in-remi-and-on-paper.csv"))
            QCOMPARE(importInto(cli, paper, "--rules points-low")["duplicates"], 1);

        const QByteArray totals = "Date,Kari,Lev,Mats\n2025-08-22,220,73,178\n";
        QCOMPARE(importInto(cli, totals, "--dry-run")["questions"][0]["kind"], "repeat");
        QCOMPARE(importInto(cli, totals, "--repeats one")["games"], 0);
        QCOMPARE(importInto(cli, totals, "--repeats both")["games"], 1);
    }

    void everyNewPlayerIsNamed()
    {
        const Terminal cli;
        cli("record remi7 Robert=10 Ana=20");
        cli("players rename Robert Bob");
        QCOMPARE(importInto(cli, "Robert,Ana\n5,9\n8,1\n", "--dry-run")["new_players"], json("['Robert']"));
        QVERIFY(cli.text("import sheet").out.contains("New player: Robert."));
    }
};

REMI_SUITE(RealSheetsTest)
#include "realsheets_test.moc"
