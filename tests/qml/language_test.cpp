#include "app/service/language.h"
#include "app/service/scratch.h"
#include "tests/qml/user.h"
#include "tests/support/phone.h"
#include "tests/support/suite.h"
#include "tests/support/table.h"

using namespace remi;
using namespace remi::test;

class SwitchTest : public QObject
{
    Q_OBJECT

private slots:
    void cleanup() { useLanguage("en"); }

    void theWindowAndThePhonesSwitchWithNoRestart()
    {
        User user({360, 568});
        user.launchIn(setupOf("remi7", "Ana Bo"));
        user.tapAll("menu|share");
        const Phone phone(user.read("url"), 1);
        user.tapAll("done|back|settings|language3");
        QCOMPARE(user.read("title"), "Innstillinger");
        QCOMPARE(phone.state()["title"], "Runde 1 av 7");
        QCOMPARE(phone.get("words").json().value("whoAreYou"), "Hvem er du?");
        user.tapAll("back|continue1");
        QCOMPARE(user.read("title"), "Runde 1 av 7");

        user.launch("ro");
        QCOMPARE(user.read("title"), "Runda 1 din 7");
        user.launch();
        QCOMPARE(user.read("title"), "Runde 1 av 7");
    }
};

REMI_SUITE(SwitchTest)
#include "language_test.moc"
