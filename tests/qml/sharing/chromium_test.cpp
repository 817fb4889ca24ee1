#include "tests/qml/sharing/browser.h"
#include "tests/qml/user.h"
#include "tests/support/suite.h"
#include "tests/support/table.h"

#include <QRegularExpression>

using namespace remi;
using namespace remi::test;

class ChromiumTest : public QObject
{
    Q_OBJECT

    static constexpr int patienceMs = Browser::patienceMs;

    static QString scanned(User &user)
    {
        const QString picture = user.folder.filePath("window.png");
        QTest::qWait(300);
        user.shell().window()->grabWindow().save(picture);
        QProcess scanner;
        scanner.start("zbarimg", {"--quiet", "--raw", "--nodbus", picture});
        scanner.waitForFinished();
        return scanner.readAllStandardOutput().trimmed();
    }

    static void saveWithOneTap(User &user, const QStringList &names)
    {
        for (const QString &name : names)
            QTRY_VERIFY_WITH_TIMEOUT(user.sees("sent:" + name), patienceMs);
        user.look("sent");
        user.taps();
        QCOMPARE(user.read("advance"), "Save");
        user.tap("advance");
        QCOMPARE(user.taps(), 1);
    }
private slots:
    void fourPhonesPlayANorwegianGameAndAChipsRound()
    {
        const QStringList names{"Ingrid", "Lars", "Åse", "Emil"};
        User user({360, 640});
        user.launchIn({.rules = preset("remi7"), .players = names});
        user.tapAll("send|share");
        const QString url = scanned(user);
        QCOMPARE(url, user.read("url"));
        user.tap("done");

        WebDriver driver;
        std::array<Browser, 4> phones{{{driver, url}, {driver, url}, {driver, url}, {driver, url}}};
        for (int seat = 0; seat < 4; ++seat) {
            phones[seat].tap("name" + QString::number(seat));
            phones[seat].look("names");
            phones[seat].tap("sit");
            phones[seat].expect("you", names[seat]);
        }
        phones[0].expect("headline", "Two sets");
        phones[0].expect("deal", "Ingrid deals 10");

        for (int round = 1; round <= 7 && !QTest::currentTestFailed(); ++round) {
            for (int seat = 0; seat < 4; ++seat) {
                Browser &phone = phones[seat];
                phone.expect("title", QString("Round %1 of 7").arg(round));
                if (seat == round % 4) {
                    phone.tap("wentOut");
                    continue;
                }
                phone.tap("enter");
                phone.punch(QString::number(5 + seat));
                const int step = 10 * round + seat;
                if (step == 21)
                    phone.reload();
                if (step == 31)
                    user.launch();
                if (step == 41)
                    phone.setOnline(false);
                phone.punch("0>");
                if (step == 41) {
                    phone.expect("notice", "Not sent yet. It goes as soon as the host can be reached.");
                    phone.look("offline");
                    phone.setOnline(true);
                }
                if (step == 50) {
                    phone.expect("notice", "Sent to the host.");
                    phone.look("sent");
                    phones[2].look("sheet");
                }
            }
            saveWithOneTap(user, names);
        }
        for (Browser &phone : phones) {
            phone.expect("headline", "Ingrid and Lars win");
            QCOMPARE(phone.read("total2") + ' ' + phone.read("total3"), "350 400");
        }
        phones[0].look("end");
        user.tap("rematch");
        phones[3].expect("title", "Round 1 of 7");
        phones[3].expect("you", names[3]);

        user.launchIn({.rules = preset("remi500"), .players = names, .settings = {.ladder = {3}}});
        user.tapAll("send|share|savesItself");
        phones[0].expect("trouble", "This game is not shared any more. Ask the host for a new code.");
        const QString chipsUrl = user.read("url");
        user.tap("done");
        for (int seat = 0; seat < 4; ++seat) {
            phones[seat].open(chipsUrl);
            phones[seat].tap(QString("name%1|sit").arg(seat));
        }
        phones[0].tap("wentOut|swap|rankQ|rankK|rankX|answer1|rank7|rank7|rank7");
        phones[0].expect("summary", "Score 52 · new total 52");
        phones[0].look("cards");
        phones[0].tap("advance");
        for (int seat = 1; seat < 4; ++seat) {
            phones[seat].tap("enter");
            phones[seat].punch("30+9>" + QString::number(2 * seat));
            phones[seat].look("keypad");
            phones[seat].tap("advance");
        }
        for (Browser &phone : phones) {
            phone.expect("collects", "Ingrid collects 153 chips");
            QCOMPARE(phone.complaints(), QStringList());
        }
        QTRY_COMPARE(user.read("collects"), "Ingrid collects 153 chips");
        QCOMPARE(user.stored(3).game.rounds[0].tables[0].entries[0].meldedCards, "Q K X =31 | 7 7 7");
        phones[1].look("payments");
        phones[1].emulate({640, 360}, true);
        phones[1].tap("enter|key5");
        phones[1].look("sideways");
        user.tap("undo");
        phones[1].expect("title", "Round 1");
        user.tapAll("cell1:0|advance");
        phones[1].expect("melded", "Melded 5");

        user.tapAll("send|share|stopSharing");
        QTest::qWait(1500);
        phones[2].expect("trouble", "This game is not shared any more. Ask the host for a new code.");
    }

    void aPlayerFindsTheirTableAndANameStaysText()
    {
        User user({1280, 800});
        user.launchIn(setupOf(
            "remi500", "Ana Bo Cy Di Ed Fay Gus Hal Ida Jo Kim Z<img/src=x>",
            {.settings = {.format = Format::KnockOut, .goal = 500}, .tournament = Tournament{"Club night", 1}}));
        user.tapAll("send|share");
        WebDriver driver;
        Browser phone(driver, scanned(user));
        phone.emulate({360, 568}, true);
        phone.tap("name11|sit");
        phone.expect("you", "Z<img/src=x>");
        QCOMPARE(phone.evaluate("document.images.length"), 0);
        QVERIFY(phone.read("headline").contains(QRegularExpression("^Table [1-3], seat [1-4]$")));
        phone.look("tournament");
        phone.tap("everyone");
        QTRY_VERIFY_WITH_TIMEOUT(phone.read("standings").contains("Kim"), patienceMs);
        QCOMPARE(phone.complaints(), QStringList());
    }
};

REMI_SUITE(ChromiumTest)
#include "chromium_test.moc"
