#include "app/service/currency.h"
#include "app/service/desktopregion.h"
#include "tests/support/suite.h"

using namespace remi;

class CurrencyTest : public QObject
{
    Q_OBJECT

private slots:
    void aCountryHasItsOwnCurrency()
    {
        QCOMPARE(currencyOf("NO"), "kr");
        QCOMPARE(currencyOf("RO"), "lei");
        QCOMPARE(currencyOf("DE"), "€");
        QCOMPARE(currencyOf("GB"), "£");
    }

    void theClockSaysWhereADesktopIsUnlessTheUserHas()
    {
        qunsetenv("LC_MONETARY");
        qputenv("TZ", "Europe/Oslo");
        QCOMPARE(desktopRegion(), "NO");
        qputenv("LC_MONETARY", "ro_RO.UTF-8");
        QCOMPARE(desktopRegion(), "RO");
    }
};

REMI_SUITE(CurrencyTest)
#include "currency_test.moc"
