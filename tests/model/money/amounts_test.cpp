#include "model/money/money.h"
#include "tests/support/suite.h"

using namespace remi;
using namespace remi::test;

class AmountsTest : public QObject
{
    Q_OBJECT

    static QString inCurrency(Money amount, const QString &currency)
    {
        useCurrency(currency);
        return currencyText(amount);
    }

private slots:
    void aPaymentIsReadAsPeopleTypeIt()
    {
        const std::pair<QString, Money> cases[]{
            {"12.50", 1250},       {"12,50", 1250},       {" 12,5 ", 1250},
            {"12", 1200},          {"12,-", 1200},        {".5", 50},
            {"+3", 300},           {"1 250", 125'000},    {"1\u00A0250,05", 125'005},
            {"1,250.50", 125'050}, {"1.250,50", 125'050}, {"999999999999.99", maxPayment}};
        for (const auto &[typed, money] : cases)
            QCOMPARE(parsePayment(typed).value_or(-1), money);
    }

    void aRefusalNamesItsCause()
    {
        const std::pair<QString, QString> cases[]{
            {"0", "more than nothing"},     {"0,00", "more than nothing"},  {"-5", "more than nothing"},
            {"−5.50", "more than nothing"}, {"12.505", "two decimals"},     {"1,250", "two decimals"},
            {"", "not an amount"},          {"ten", "not an amount"},       {"1e3", "not an amount"},
            {"12 50", "not an amount"},     {"1000000000000", "too large"}, {QString(400, '9'), "too large"}};
        for (const auto &[typed, cause] : cases) {
            const auto read = parsePayment(typed);
            QVERIFY2(!read && read.error().message.contains(cause), qPrintable(typed));
        }
    }

    void aCurrencyStandsWhereItBelongs()
    {
        QCOMPARE(inCurrency(15'300, "kr"), "153\u00A0kr");
        QCOMPARE(inCurrency(1250, "$"), "$12.50");
        QCOMPARE(inCurrency(1250, {}), "12.50");
        QCOMPARE(moneyText(-5), "−0.05");
    }
};

REMI_SUITE(AmountsTest)
#include "amounts_test.moc"
