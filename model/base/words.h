#pragma once

#include <QCoreApplication>
#include <QDate>
#include <QStringList>

#include <vector>

namespace remi {

/// This is the translation context of all text that is made outside QML.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Tr)
};

/// Joins names as a sentence does: "Ana", "Ana and Bo", "Ana, Bo and Cy".
[[nodiscard]] QString listed(const QStringList &names);
/// Does the same for up to `most` of them, and counts the rest: "1, 2 and 5 more".
[[nodiscard]] QString listedUpTo(const QStringList &names, int most);
/// Joins the parts that are not empty, with a dot between them.
[[nodiscard]] QString dotted(QStringList parts);

/// Writes a number with a true minus sign, and with the locale's grouping from five digits up.
[[nodiscard]] QString numberText(qint64 number);

/// Groups the numbers of four digits too among texts that stand together, if any of them has a longer one.
void groupAlike(const std::vector<QString *> &texts);

template <typename Rows, typename Row>
void groupAlike(Rows &rows, QString Row::*field)
{
    std::vector<QString *> texts;
    for (Row &row : rows)
        texts.push_back(&(row.*field));
    groupAlike(texts);
}

/// Writes a number as numberText() does, with a plus sign if it is positive.
[[nodiscard]] QString signedText(qint64 number);

/// Writes a number with one decimal, as in "273.5".
[[nodiscard]] QString decimalText(double number);

/// Writes a share from 0 to 1 as a whole percentage, as in "57%".
[[nodiscard]] QString percentText(double share);

/// Names a place, as in "2nd".
[[nodiscard]] QString ordinalText(int place);

enum class Year { Shown, LeftOut };

/// Writes a date as in "25 Dec 2026".
[[nodiscard]] QString dateText(QDate date, Year year = Year::Shown);

/// Names the month of a date, as in "December 2026".
[[nodiscard]] QString monthText(QDate date, Year year = Year::Shown);

/// Writes a number of chips with its unit, as in "1 chip" or "210 chips".
[[nodiscard]] QString chipsText(qint64 chips);

} // namespace remi
