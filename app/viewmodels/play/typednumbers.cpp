#include "app/viewmodels/play/typednumbers.h"

#include "model/base/lists.h"
#include "model/base/words.h"

#include "app/exchange/cells.h"
#include <QRegularExpression>

namespace remi {

Result<int> typedNumber(const QString &text, const QString &what)
{
    // A space may stand between thousands, but "1 5" is not fifteen.
    static const QRegularExpression spaceBetweenThousands(R"((?<=[0-9]) (?=[0-9]{3}\b))");
    bool isNumber = false;
    const int number = text.simplified().remove(spaceBetweenThousands).toInt(&isNumber);
    if (!isNumber)
        return fail(ErrorCode::BadNumber, Tr::tr("%1: “%2” is not a whole number that Remi can use.").arg(what, text));
    return number;
}

Result<std::vector<int>> typedNumbers(const QString &text, const QString &what)
{
    static const QRegularExpression clearSeparator(R"(,\s|;)");
    static const QRegularExpression anySeparator("[,; ]+");
    static const QRegularExpression thousands(R"(\A[1-9][0-9]{0,2}([,. ][0-9]{3})+\z)");
    static const QRegularExpression grouping("[,. ]");
    static const QRegularExpression decimal(R"(\A[0-9]+,[0-9]{1,2}\z)");
    static const QRegularExpression oneOrTwo(R"(\A[0-9]{1,2}[, ][0-9]{3}\z)");
    const auto unclear = [&] {
        return fail(
            ErrorCode::BadNumber,
            Tr::tr("%1: “%2” could be read in two ways. Write whole numbers, as in 1000, 500.").arg(what, text));
    };
    const QStringList items = text.simplified().split(clearSeparator, Qt::SkipEmptyParts);
    QStringList parts;
    for (QString item : items) {
        item = item.trimmed();
        if (items.size() > 1 && item.contains(thousands))
            item.remove(grouping);
        if (item.contains(oneOrTwo) || item.contains(decimal))
            return unclear();
        parts << item.split(anySeparator, Qt::SkipEmptyParts);
    }
    std::vector<int> numbers;
    for (const QString &part : std::as_const(parts)) {
        if (part.size() > 1 && part.startsWith('0'))
            return unclear();
        const auto number = typedNumber(part, what);
        REMI_TRY(number);
        numbers.push_back(*number);
    }
    return numbers;
}

QString numbersText(const std::vector<int> &numbers)
{
    return mapped<QStringList>(numbers, [](const int number) { return QString::number(number); }).join(", ");
}

Result<QDate> typedDay(const QString &text, const QLocale &region)
{
    const QDate dayFirst = dateIn(text.trimmed(), DateOrder::DayFirst);
    const QDate monthFirst = dateIn(text.trimmed(), DateOrder::MonthFirst);
    if (!dayFirst.isValid() && !monthFirst.isValid())
        return fail(ErrorCode::BadSetting,
                    Tr::tr("There is no date “%1”. Write one as in %2.").arg(text, dateText({2019, 7, 12})));
    if (dayFirst.isValid() && monthFirst.isValid() && region.language() != QLocale::C) {
        const QString format = region.dateFormat(QLocale::ShortFormat);
        return format.indexOf('M') < format.indexOf('d') && !format.startsWith('y') ? monthFirst : dayFirst;
    }
    if (dayFirst.isValid() && monthFirst.isValid() && dayFirst != monthFirst)
        return fail(ErrorCode::BadSetting, Tr::tr("“%1” could be %2 or %3. Write the month's name.")
                                               .arg(text, dateText(dayFirst), dateText(monthFirst)));
    return dayFirst.isValid() ? dayFirst : monthFirst;
}

} // namespace remi
