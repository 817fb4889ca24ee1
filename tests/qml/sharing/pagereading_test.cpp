#include "tests/qml/sharing/seatedpage.h"
#include "tests/support/suite.h"

using namespace remi::test;

/// The page for phones can be read on a small screen, with large text.
class PageReadingTest : public QObject
{
    Q_OBJECT

    std::optional<SharedBrowser> m_browser;
    Browser &page() { return m_browser->page; }

    void enlargeText(int percent)
    {
        QVERIFY(page()
                    .evaluate("document.documentElement.style.fontSize = '" + QString::number(percent) + "%'")
                    .isString());
    }

    double edge(const QString &selector, const QString &side)
    {
        return page().evaluate("document.querySelector('" + selector + "').getBoundingClientRect()." + side).toDouble();
    }

    /// Nothing runs off the side, and every button is large enough, holds its text, and breaks no word of it.
    void inspect(const QString &picture)
    {
        page().look(QTest::currentDataTag() + ('-' + picture));
        const QJsonValue faults = page().evaluate(R"([...document.querySelectorAll("button")].filter(button => {
            const box = button.getBoundingClientRect();
            button.style.overflowWrap = "normal";
            const spills = button.scrollWidth > button.clientWidth + 1;
            button.removeAttribute("style");
            return spills || box.width < 48 || box.height < 48 || box.right > innerWidth;
        }).map(button => button.id).join())");
        QCOMPARE(picture + ": " + faults.toString("?"), picture + ": ");
        QVERIFY(edge("#foot", "bottom") <= page().evaluate("innerHeight").toDouble());
    }
private slots:
    void initTestCase() { m_browser.emplace(); }
    void init() { page().emulate({360, 568}, false); }
    void cleanupTestCase() { m_browser.reset(); }

    void theSheetHasRoom_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<int>("percent");
        QTest::addRow("320-large") << QSize(320, 568) << 200;
        QTest::addRow("360-large") << QSize(360, 568) << 200;
        QTest::addRow("320") << QSize(320, 568) << 100;
    }

    void theSheetHasRoom()
    {
        QFETCH(QSize, size);
        QFETCH(int, percent);
        page().emulate(size, false);
        const SeatedPage game(page(), "remi7 Ana Bogdan Ștefania Ion", "serve 1 --lang ro", 1);
        enlargeText(percent);
        for (int round = 1; round <= 4; ++round)
            game.host("round 1 Ana=0 Bogdan=35 Ștefania=110 Ion=72");
        page().expect("total1", "140");
        page().expect("wentOut", "Am închis");
        inspect("sheet");
        QVERIFY(edge("#foot", "top") - edge("#paper", "top") >= 280);
        QVERIFY(edge("#total1", "bottom") < edge("#foot", "top"));
        page().tap("enter");
        page().punch("2+1");
        QTRY_VERIFY(page().read("advance") != "Trimite");
        inspect("keypad");
        page().tap("swap|rankK|rank10|rankX");
        inspect("cards");
        page().tap("advance");
        QTRY_VERIFY(page().read("waiting").contains("Ana"));
        inspect("sent");
        game.host("undo 1");
        QTRY_VERIFY(page().evaluate("!!document.getElementById('sendAgain')").toBool());
        inspect("undone");
    }

    void aZoomedPageShowsTheNumberAboveTheKeys()
    {
        page().emulate({180, 284}, false);
        const SeatedPage game(page(), "remi7 Ana Bo", "serve 1 --lang ro");
        page().tap("enter|key3|key5");
        page().look("zoomed");
        QVERIFY(edge("#hand", "top") > 0 && edge("#hand", "bottom") <= edge("#foot", "top"));
    }

    void meldsAndPaymentsFitAndSettlingUpSaysWhatItIncludes()
    {
        page().emulate({320, 568}, true);
        const SeatedPage game(page(), "remi500 Ana Bogdan Ștefania --pcr 3 --target 150", "serve 1 --lang ro");
        enlargeText(200);
        page().tap("enter|swap");
        inspect("melds-empty");
        page().tap("rankQ|rankK|rankX|answer1");
        inspect("melds");
        game.host("round 1 Ana=100/0 Bogdan=85/15 Ștefania=60");
        game.host("round 1 Ana=100/0 Bogdan=40 Ștefania=60");
        QTRY_VERIFY(page().read("settle").endsWith("Pentru tot jocul, inclusiv ultima rundă."));
        inspect("over-large");
        page().reload();
        page().expect("total0", "200");
        inspect("over");
    }

    void theOwnColumnIsMarkedAndNoTwoNamesLookAlike()
    {
        const SeatedPage game(
            page(),
            R"(remi7 "Kristoffer Andersen" "Kristoffer Amundsen" Kristofferine Kristine "Anne Marie Berg" "Anne Marie Dahl")",
            "serve 1", 5);
        page().look("long-names");
        const auto distinct = [&](const QString &selector) {
            return page().evaluate(
                "new Set([...document.querySelectorAll('thead " + selector +
                "')].filter(each => each.scrollWidth <= each.clientWidth).map(each => each.innerText)).size");
        };
        QCOMPARE(distinct("th > div"), 6);
        QCOMPARE(distinct(".disc"), 6);
        QCOMPARE(page().evaluate("document.querySelector('th.own').innerText").toString().simplified(),
                 "You AD Anne D");
        QVERIFY(edge("th.own", "right") <= 360);
    }

    void everySafeAreaIsRespected()
    {
        page().emulate({640, 360}, false);
        const SeatedPage game(page(), "remi7 Ana Bo");
        const QJsonObject insets{{"top", 30}, {"left", 44}, {"right", 44}, {"bottom", 20}};
        page().devTools("Emulation.setSafeAreaInsetsOverride", {{"insets", insets}});
        page().tap("enter");
        page().look("safe-areas");
        QVERIFY(edge("#head", "top") >= 30 && edge("#paper", "left") >= 44);
        QVERIFY(edge("#advance", "right") <= 640 - 44 && edge("#advance", "bottom") <= 360 - 20);
    }
};

REMI_SUITE(PageReadingTest)
#include "pagereading_test.moc"
