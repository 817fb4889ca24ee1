#include "tests/qml/user.h"
#include "tests/support/suite.h"
#include "tests/support/table.h"

using namespace remi;
using namespace remi::test;

class KeyboardTest : public QObject
{
    Q_OBJECT

    static void startByKeyboard(User &user, const QString &rules)
    {
        user.launch();
        user.look("first-start");
        user.tabTo(rules);
        user.type(">");
        QTRY_VERIFY(user.shell().window()->activeFocusItem()->inherits("QQuickTextInput"));
        user.type("Ana>Bo>Åse>");
        user.look("first-names");
        user.type(">");
    }

private slots:
    void aNorwegianGame_data() { addWindowSizes(); }

    void aNorwegianGame()
    {
        QFETCH(QSize, size);
        User user(size);
        startByKeyboard(user, "remi7");
        for (int round = 1; round <= 6; ++round)
            user.type("330+5>60>");
        user.type("125");
        user.press(Qt::Key_Tab);
        user.type("499");
        user.press(Qt::Key_Backspace);
        user.type(">");
        QCOMPARE(user.read("winner"), "Åse wins");

        user.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(user.read("cell7:2").endsWith("7: 49, Taken back"));
        user.press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(user.read("total:Bo"), "385");
        user.tabTo("rematch");
        user.type(">");
        QCOMPARE(user.read("deal"), "Bo deals 10");
        QCOMPARE(user.taps(), 0);
    }

    void aKeyNeverLeavesANumberThatWasNotMeant()
    {
        User user({360, 568});
        user.launchIn(setupOf("remi7", "Ana Bo Cy"));
        user.type("12.5");
        QCOMPARE(user.read("doubt"), "“2.5” is not a whole number.");
        user.type(">50-15");
        user.look("refused-key");
        user.type(">>");
        QVERIFY(user.stored().game.rounds.empty());
        user.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(user.read("noticeText"), "Ctrl+S does nothing here.");
        user.tapAll("dismiss|field:Bo:1");
        user.type("25>");
        QCOMPARE(user.read("total:Bo"), "25");
        QCOMPARE(user.read("total:Cy"), "35");
    }

    void aStrayKeyAmongCardsIsRefusedAndCostsNoCard()
    {
        User user({360, 568});
        user.launchIn(setupOf("remi7", "Ana Bo"));
        user.type("1ck5.");
        QCOMPARE(user.read("noticeText"), ". does nothing here.");
        user.type("17");
        QCOMPARE(user.read("noticeText"), "1 does nothing here.");
        user.tapAll("dismiss|digits|keyBack");
        QCOMPARE(user.read("counted"), "15");
    }

    void aRemi500Game_data() { addWindowSizes(); }

    void aRemi500Game()
    {
        QFETCH(QSize, size);
        User user(size);
        startByKeyboard(user, "remi500");
        user.type("2100>10>150>s>");
        user.tabTo("cell1:0");
        user.type(">120>");
        user.type("0");
        user.tabTo("scoreOnly");
        user.type(" -20>50>30>");
        user.type("10>20");
        user.press(Qt::Key_Escape);
        user.type(">>30>");
        user.type("100>280>5>");
        QCOMPARE(user.read("winner"), "Bo wins");
        QCOMPARE(user.read("total:Ana"), "200");
        QCOMPARE(user.read("total:Åse"), "65");
        QCOMPARE(user.taps(), 0);
    }
};

REMI_SUITE(KeyboardTest)
#include "keyboard_test.moc"
