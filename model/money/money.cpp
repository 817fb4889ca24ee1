#include "model/money/money.h"

#include "model/base/words.h"

#include <QLocale>
#include <QRegularExpression>

namespace remi {

Result<Money> parseChipValue(const QString &text)
{
    static const QRegularExpression shape(R"(\A([0-9]{0,3})(?:[.,]([0-9]{1,2}))?\z)");
    const QRegularExpressionMatch match = shape.match(text.trimmed());
    const Money value = match.captured(1).toInt() * 100 + match.captured(2).leftJustified(2, '0').toInt();
    if (value == 0)
        return fail(ErrorCode::BadNumber,
                    Tr::tr("A chip must be worth from 0.01 to 999.99, with two decimals at most, not “%1”.").arg(text));
    return value;
}

QString moneyText(Money amount)
{
    const QLocale locale;
    return locale.toString(amount / 100) + locale.decimalPoint() + QString::number(amount % 100).rightJustified(2, '0');
}

} // namespace remi
