#include "model/base/words.h"

#include <QLocale>

namespace remi {

QString listed(const QStringList &names)
{
    if (names.size() < 2)
        return names.value(0);
    return Tr::tr("%1 and %2").arg(names.first(names.size() - 1).join(", "), names.last());
}

QString numberText(qint64 number)
{
    const qint64 size = std::abs(number);
    const QString digits = size < 10'000 ? QString::number(size) : QLocale().toString(size);
    return number < 0 ? "−" + digits : digits;
}

QString signedText(qint64 number)
{
    return number > 0 ? '+' + numberText(number) : numberText(number);
}

QString chipsText(qint64 chips)
{
    // Plural rules look at the last digits only, and tr() takes an int.
    const qint64 size = std::abs(chips);
    const int form = static_cast<int>(size < 1000 ? size : 1000 + size % 1000);
    return Tr::tr("%1 chip(s)", nullptr, form).arg(numberText(chips));
}

QString dateText(QDate date, Year year)
{
    return QLocale().toString(date, year == Year::Shown ? Tr::tr("d MMM yyyy", "a Qt date format")
                                                        : Tr::tr("d MMM", "a Qt date format"));
}

} // namespace remi
