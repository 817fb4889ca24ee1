#include "tests/qml/sharing/seatedpage.h"
#include "tests/support/suite.h"

#include <QTcpServer>

using namespace remi::test;

/// The page for phones always shows a way on.
class PageDeadEndsTest : public QObject
{
    Q_OBJECT

    std::optional<SharedBrowser> m_browser;
    Browser &page() { return m_browser->page; }
private slots:
    void initTestCase() { m_browser.emplace(); }
    void cleanup() { QCOMPARE(page().complaints(), QStringList()); }
    void cleanupTestCase() { m_browser.reset(); }

    void afterAnUndoTheOldEntryIsOfferedWithTheReason()
    {
        const SeatedPage game(page(), "remi7 Ana Bo");
        const Phone bo = game.phoneAt(1);
        QCOMPARE(bo.send(1, "0"), "taken");
        page().tap("enter|swap|rankK|rank5|advance");
        page().expect("title", "Round 2 of 7");
        game.host("undo 1");
        page().expect("undone", "The host took back round 1. The entry was 15.");
        page().tap("change");
        page().expect("tray", "K 5");
        page().tap("close");
        page().look("undone");
        page().tap("sendAgain");
        page().expect("sent", "You sent 15");
        QCOMPARE(bo.send(1, "0"), "taken");
        QCOMPARE(game.totals(), json("{'Ana': 15, 'Bo': 0}"));
    }

    void onePhonePlaysAWholeGameForTheTable()
    {
        const SeatedPage game(page(), "remi500 Ana Bo --target 100");
        for (const QString round : {"1", "2"}) {
            page().expect("title", "Round " + round);
            page().tap("wentOut");
            page().punch("60>");
            page().expect("waiting", "Waiting for Bo.");
            page().look("others");
            page().tap("for1");
            page().expect("title", "Enter for Bo");
            page().punch("30>5>");
        }
        page().expect("headline", "Ana wins");
        QCOMPARE(game.totals(), json("{'Ana': 120, 'Bo': 50}"));
    }

    void nextWaitsForTheAnswerAboutACard()
    {
        const SeatedPage game(page(), "remi500 Ana Bo");
        page().tap("enter|swap|rankA|rank9");
        page().expect("melded", "Melded ?");
        page().tap("advance");
        page().expect("notice", "First say what the melded cards counted as.");
        page().look("question");
        page().tap("answer0|advance|rank5|advance");
        page().expect("sent", "You sent 10 − 5");
    }

    void aQuestionThatWasPassedOfflineComesBack()
    {
        const SeatedPage game(page(), "remi500 Ana Bo");
        page().setOnline(false);
        page().tap("enter|swap|rankA|rank9|advance|rank5|advance");
        page().setOnline(true);
        page().tap("answer0|advance");
        page().expect("sent", "You sent 10 − 5");
    }

    void nextTakesNoCardsAsNothingMeldedAndNamesABlank()
    {
        const SeatedPage game(page(), "remi500 Ana Bo");
        page().tap("enter|swap|advance");
        page().expect("melded", "Melded 0");
        page().tap("advance");
        page().expect("notice", "A number is missing. A blank is not a zero.");
        page().tap("rank5|advance");
        page().expect("sent", "You sent 0 − 5");
    }

    void backClosesTheKeypadAndKeepsWhatWasTyped()
    {
        const SeatedPage game(page(), "remi7 Ana Bo");
        page().tap("enter|key3|close|enter");
        page().reload();
        page().expect("hand", "Hand 3");
        page().goBack();
        page().expect("enter", "Go on typing");
        // Closing the keypad leaves no step behind, so the next Back leaves as it does on any page.
        page().goBack();
        QTRY_VERIFY(page().evaluate("location.href") != game.server.url);
    }

    void anOldAddressSaysToScanAgain()
    {
        const SeatedPage game(page(), "remi7 Ana Bo");
        game.host("phones end 1");
        page().expect("trouble", "This game is not shared any more. Ask the host for a new code.");
        page().reload();
        QVERIFY(page().evaluate("document.body.innerText").toString().startsWith("Scan the code again"));
        page().look("old-address");
    }

    void aPhoneKeepsItsSeatOnAnotherPort()
    {
        SeatedPage game(page(), "remi7 Ana Bo");
        page().open("about:blank");
        game.server.kill();
        QTcpServer squatter;
        QVERIFY(squatter.listen(QHostAddress::LocalHost, QUrl(game.server.url).port()));
        game.server.start();
        page().open(game.server.url);
        page().expect("you", "Ana");
    }

    void droppedRequestsForNewsDoNotShutThePhoneOut()
    {
        const SeatedPage game(page(), "remi7 Ana Bo");
        const QJsonValue status = page().evaluate(R"((async () => {
            const {tag} = await (await fetch("state")).json();
            for (let count = 0; count < 40; ++count)
                await fetch(`state?seen=${tag}&${count}`, {signal: AbortSignal.timeout(40)}).catch(() => {});
            return (await fetch("words")).status;
        })())");
        QCOMPARE(status, 200);
    }
};

REMI_SUITE(PageDeadEndsTest)
#include "pagedeadends_test.moc"
