#pragma once

#include <QStringList>

namespace remi {

/// "en", "ro" and "nb".
[[nodiscard]] const QStringList &languages();
/// The first of `wanted`, such as "nn-NO", that Remi speaks or comes near to.
[[nodiscard]] QString languageFor(const QStringList &wanted, const QString &fallback);
/// `chosen`, or if that is empty the system's.
[[nodiscard]] QString resolvedLanguage(const QString &chosen);

/// Switches the words, numbers and dates of the whole program. No other thread may be making text meanwhile.
void useLanguage(const QString &chosen);
[[nodiscard]] QString currentLanguage();

} // namespace remi
