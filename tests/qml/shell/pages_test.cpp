#include "app/service/demo.h"
#include "app/service/scratch.h"
#include "tests/qml/user.h"
#include "tests/support/suite.h"
#include "tests/support/table.h"

#include <QProcess>

using namespace remi;
using namespace remi::test;

class PagesTest : public QObject
{
    Q_OBJECT

private slots:
    void everyPageOpensInTheDark_data() { addWindowSizes(); }

    void everyPageOpensInTheDark()
    {
        QFETCH(QSize, size);
        User user(size);
        QVERIFY(addDemoGames(user.store));
        user.launch();
        user.look("home");
        user.tapAll("settings|theme2");
        user.look("settings");
        user.tapAll("back|continue5");
        QCOMPARE(user.read("contract"), "Two sets and a run");
        user.tap("totals");
        QCOMPARE(user.read("cell4:3"), "Emil, round 4: 181");
        user.look("dark-sheet");
        user.tap("rules");
        user.look("rules");
        user.tapAll("back|thisGame|endEarly");
        QCOMPARE(user.read("winner"), "Ingrid wins");
        user.tapAll("thisGame|moveToBin|dismiss|history");
        QVERIFY(!user.sees("game5"));
        user.look("history");
        user.tapAll("bin|game5|dismiss|back");
        user.fill("search", "john");
        user.tap("game2");
        QCOMPARE(user.read("winner"), "John wins");
        QVERIFY(!user.stored(5).game.inBin);
        user.look("dark-end");
    }

    void eightLongNamesFitAtDoubleTextSize_data() { addWindowSizes(); }

    void eightLongNamesFitAtDoubleTextSize()
    {
        QFETCH(QSize, size);
        for (const QString percent : {"100", "200"}) {
            User user(size);
            GameSetup setup{.rules = preset("remi7"), .settings = {.ladder = {1}}};
            for (const QChar letter : QString("ABCDEFGH"))
                setup.players << letter + QString("<b>%1 Wilhelmina von Hohenzollern-Sigma");
            QVERIFY(keepPreference(user.store, "text-size", percent));
            QVERIFY(keepPreference(user.store, "keypad", "yes"));
            user.launchIn(setup);
            user.tap("out:" + setup.players[7]);
            user.punch("10>20>30>40>50>60>70");
            user.look("crowd-entry-" + percent);
            user.punch(">");
            QCOMPARE(user.read("collects"), setup.players[7] + " collects 280 chips");
            user.tap("closePayments");
            QCOMPARE(user.read("total:" + setup.players[6]), "70");
            user.look("crowd-" + percent);
        }
    }

    void backReturnsToThePageAsItWasAndFreesTheOther()
    {
        User user({360, 568});
        QVERIFY(addDemoGames(user.store));
        user.launch();
        user.tap("history");
        QQuickItem *list = user.find("game5");
        while (list && !list->inherits("QQuickListView"))
            list = list->parentItem();
        QVERIFY(list && QMetaObject::invokeMethod(list, "positionViewAtEnd"));
        user.tap("game2");
        const qreal scrolled = list->property("contentY").toReal();
        const QPointer<PageModel> game = user.shell().application().current();
        user.tap("back");
        QVERIFY(user.sees("game2") && !list->property("atYBeginning").toBool());
        QCOMPARE(list->property("contentY").toReal(), scrolled);
        QTRY_VERIFY(!game);
    }

    void theChartIsOneItem()
    {
        User user({360, 640});
        user.launchIn(setupOf("remi500", "Ana Bo Cy"), {"Ana=250 Bo=20 Cy=-40", "Ana=260 Bo=100 Cy=150"});
        QVERIFY(user.find("chart")->childItems().isEmpty());
        const QImage picture = user.shell().window()->grabWindow();
        // The winner's line ends at the plot's top right, in the first player's colour.
        const QPointF end = user.find("chart")->mapToScene({user.find("chart")->width() - 60, 12});
        QCOMPARE(picture.pixelColor(end.toPoint()), QColor("#1D5FB4"));
    }

    void theRealProgramTakesQtsOwnOptions()
    {
        const QStringList words{"-platform", "offscreen", "--demo", "-session", "a_b", "-reverse", "--self-test"};
        QCOMPARE(QProcess::execute(QCoreApplication::applicationDirPath() + "/remi", words), 0);
    }

    void theRealProgramPassesItsSelfTest()
    {
        QCOMPARE(QProcess::execute(QCoreApplication::applicationDirPath() + "/remi", {"--demo", "--self-test"}), 0);
    }
};

REMI_SUITE(PagesTest)
#include "pages_test.moc"
