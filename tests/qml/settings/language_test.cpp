#include "app/service/language.h"
#include "app/service/scratch.h"
#include "app/viewmodels/play/typednumbers.h"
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
        user.tapAll("send|share");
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

    void aListOfNumbersIsNeverGuessedAt()
    {
        const auto read = [](const QString &text) {
            return typedNumbers(text, "PCR").map(numbersText).value_or("refused");
        };
        QCOMPARE(read("1,5"), "refused");
        QCOMPARE(read("1, 5"), "1, 5");
        QCOMPARE(typedNumber("10 000", "Target").value(), 10'000);
        QVERIFY(!typedNumber("1 5", "PCR"));
        useLanguage("nb");
        const QStringList norwegian{read("1,5"), read("1, 5"), read("1,2,5"), read("1 2 5"), read("1\u00A0500, 700")};
        useLanguage("en");
        QCOMPARE(norwegian, QStringList({"refused", "1, 5", "1, 2, 5", "1, 2, 5", "1500, 700"}));
        QCOMPARE(read("1,500, 700"), "1500, 700");
        QCOMPARE(read("500 300 200"), "500, 300, 200");
        for (const char *unclear : {"1,500", "1 500", "1 000 500", "1.5"})
            QCOMPARE(read(unclear), "refused");
    }
};

REMI_SUITE(SwitchTest)
#include "language_test.moc"
