#include "model/base/words.h"

#include <QLocale>
#include <QRegularExpression>

#include <algorithm>

namespace remi {

QString listed(const QStringList &names)
{
    if (names.size() < 2)
        return names.value(0);
    return Tr::tr("%1 and %2").arg(names.first(names.size() - 1).join(", "), names.last());
}

QString listedUpTo(const QStringList &names, int most)
{
    const int more = static_cast<int>(names.size()) - most;
    return more > 0 ? Tr::tr("%1 and %n more", nullptr, more).arg(names.first(most).join(", ")) : listed(names);
}

QString dotted(QStringList parts)
{
    parts.removeAll(QString());
    return parts.join(" · ");
}

QString numberText(qint64 number)
{
    const qint64 size = std::abs(number);
    const QString digits = size < 10'000 ? QString::number(size) : QLocale().toString(size);
    return number < 0 ? "−" + digits : digits;
}

void groupAlike(const std::vector<QString *> &texts)
{
    static const QRegularExpression fourDigits("(?<![0-9])([0-9])([0-9]{3})(?![0-9])");
    const QString separator = QLocale().groupSeparator();
    const auto isGrouped = [&](const QString *text) {
        const qsizetype at = text->indexOf(separator);
        return at > 0 && at + 1 < text->size() && text->at(at - 1).isDigit() && text->at(at + 1).isDigit();
    };
    for (QString *text : std::ranges::any_of(texts, isGrouped) ? texts : std::vector<QString *>())
        text->replace(fourDigits, "\\1" + separator + "\\2");
}

QString signedText(qint64 number)
{
    return number > 0 ? '+' + numberText(number) : numberText(number);
}

QString decimalText(double number)
{
    const qint64 tenths = qRound64(std::abs(number) * 10);
    return (number < 0 && tenths > 0 ? "−" : "") + numberText(tenths / 10) + QLocale().decimalPoint() +
           QString::number(tenths % 10);
}

QString percentText(double share)
{
    return Tr::tr("%1%", "a percentage").arg(qRound(100 * share));
}

QString ordinalText(int place)
{
    const int ending = place % 100 / 10 == 1 ? 0 : place % 10;
    const QString form = ending == 1   ? Tr::tr("%1st", "a place such as 1 or 21")
                         : ending == 2 ? Tr::tr("%1nd", "a place such as 2 or 22")
                         : ending == 3 ? Tr::tr("%1rd", "a place such as 3 or 23")
                                       : Tr::tr("%1th", "any other place");
    return form.arg(place);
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

QString monthText(QDate date, Year year)
{
    QString name = QLocale().standaloneMonthName(date.month());
    name[0] = name[0].toUpper();
    return year == Year::Shown ? name + ' ' + QString::number(date.year()) : name;
}

} // namespace remi
