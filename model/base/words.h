#pragma once

#include <QCoreApplication>
#include <QDate>
#include <QStringList>

namespace remi {

/// The translation context of all text that is made outside QML.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Tr)
};

/// "Ana", "Ana and Bo", "Ana, Bo and Cy".
[[nodiscard]] QString listed(const QStringList &names);

/// A number with a true minus sign, and the locale's grouping from five digits up.
[[nodiscard]] QString numberText(qint64 number);

/// As numberText(), with a plus sign on gains.
[[nodiscard]] QString signedText(qint64 number);

enum class Year { Shown, LeftOut };

/// "25 Dec 2026".
[[nodiscard]] QString dateText(QDate date, Year year = Year::Shown);

/// "1 chip", "210 chips".
[[nodiscard]] QString chipsText(qint64 chips);

} // namespace remi
