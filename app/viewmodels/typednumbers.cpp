#include "app/viewmodels/typednumbers.h"

#include "model/words.h"

#include <QRegularExpression>

namespace remi {

Result<int> typedNumber(const QString &text, const QString &what)
{
    bool isNumber = false;
    const int number = QString(text).remove(' ').toInt(&isNumber);
    if (!isNumber)
        return fail(ErrorCode::BadNumber, Tr::tr("%1: “%2” is not a whole number that Remi can use.").arg(what, text));
    return number;
}

Result<std::vector<int>> typedNumbers(const QString &text, const QString &what)
{
    static const QRegularExpression separator("[,;\\s]+");
    std::vector<int> numbers;
    for (const QString &part : text.split(separator, Qt::SkipEmptyParts)) {
        // "1,000" and "1 000" are one number to the user, and would be read here as 1 and 0.
        if (part.size() > 1 && part.startsWith('0'))
            return fail(ErrorCode::BadNumber,
                        Tr::tr("%1: write each number without separators, as in 1000, 500.").arg(what));
        const auto number = typedNumber(part, what);
        REMI_TRY(number);
        numbers.push_back(*number);
    }
    return numbers;
}

QString numbersText(const std::vector<int> &numbers)
{
    QStringList parts;
    for (const int number : numbers)
        parts << QString::number(number);
    return parts.join(", ");
}

} // namespace remi
