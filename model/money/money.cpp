#include "model/money/money.h"

#include "model/base/words.h"

#include <QLocale>
#include <QRegularExpression>

#include <mutex>

namespace remi {
namespace {

// The server for phones and long jobs write sums on threads of their own.
std::mutex currencyLock;
QString currencyInUse;

} // namespace

Result<int> parseChipValue(const QString &text)
{
    static const QRegularExpression shape(R"(\A([0-9]{0,3})(?:[.,]([0-9]{1,2}))?\z)");
    const QRegularExpressionMatch match = shape.match(text.trimmed());
    const int value = match.captured(1).toInt() * 100 + match.captured(2).leftJustified(2, '0').toInt();
    if (value == 0)
        return fail(ErrorCode::BadNumber,
                    Tr::tr("A chip must be worth from 0.01 to 999.99, with two decimals at most, not “%1”.").arg(text));
    return value;
}

Result<Money> parsePayment(const QString &text)
{
    // A mark groups thousands only if it is a space, or if the other mark starts the decimals. "12,-" has none.
    static const QRegularExpression shape(R"(\A([-−+]?)\s*(?|([0-9]*)(?:[.,]([0-9]*|[-–]))?|)"
                                          R"(([0-9]{1,3}(?:\s[0-9]{3})+)(?:[.,]([0-9]*|[-–]))?|)"
                                          R"(([0-9]{1,3}(?:,[0-9]{3})+)\.([0-9]+)|)"
                                          R"(([0-9]{1,3}(?:\.[0-9]{3})+),([0-9]+|[-–]))\z)",
                                          QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression notADigit("[^0-9]");
    const QString typed = text.trimmed();
    const QRegularExpressionMatch match = shape.match(typed);
    const QString whole = match.captured(2).remove(notADigit);
    const QString decimals = match.captured(3).remove(notADigit);
    const auto refuse = [&](const QString &reason) { return fail(ErrorCode::BadNumber, reason.arg(typed)); };
    if (whole.isEmpty() && decimals.isEmpty())
        return refuse(Tr::tr("“%1” is not an amount. Write it as 12 or 12.50."));
    if (decimals.size() > 2)
        return refuse(Tr::tr("An amount has two decimals at most, and “%1” has more."));
    if (whole.toDouble() * 100 > static_cast<double>(maxPayment))
        return refuse(Tr::tr("“%1” is too large for a payment."));
    const Money amount = whole.toLongLong() * 100 + decimals.leftJustified(2, '0').toInt();
    if (amount == 0 || (!match.captured(1).isEmpty() && match.captured(1) != "+"))
        return refuse(Tr::tr("A payment must be more than nothing, and “%1” is not."));
    return amount;
}

QString moneyText(Money amount)
{
    const QLocale locale;
    const Money size = std::abs(amount);
    return (amount < 0 ? "−" : "") + locale.toString(size / 100) + locale.decimalPoint() +
           QString::number(size % 100).rightJustified(2, '0');
}

QString briefMoneyText(Money amount)
{
    return amount % 100 == 0 ? numberText(amount / 100) : moneyText(amount);
}

void useCurrency(const QString &currency)
{
    const std::scoped_lock lock(currencyLock);
    currencyInUse = currency;
}

QString currentCurrency()
{
    const std::scoped_lock lock(currencyLock);
    return currencyInUse;
}

QString currencyText(Money amount)
{
    const QString currency = currentCurrency();
    if (currency.isEmpty())
        return briefMoneyText(amount);
    // English puts a sign such as $ first. A word such as kr or lei follows the figure in all of Remi's languages.
    if (!currency.back().isLetter() && QLocale().toCurrencyString(1, currency).startsWith(currency))
        return (amount < 0 ? "−" : "") + currency + briefMoneyText(std::abs(amount));
    return briefMoneyText(amount) + QChar::Nbsp + currency;
}

QString wholeMoneyText(qint64 units)
{
    return currencyText(100 * units);
}

QString signedCurrencyText(Money amount)
{
    return (amount > 0 ? "+" : "") + currencyText(amount);
}

QString typedMoneyText(Money amount)
{
    return briefMoneyText(amount).remove(QLocale().groupSeparator());
}

} // namespace remi
