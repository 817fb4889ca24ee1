#pragma once

#include <QStringList>

namespace remi {

/// Lists the languages that Remi speaks: "en", "ro" and "nb".
[[nodiscard]] const QStringList &languages();
/// Picks the first of `wanted`, such as "nn-NO", that Remi speaks or has a close relative of.
[[nodiscard]] QString languageFor(const QStringList &wanted, const QString &fallback);
/// Gives `chosen`, or the system's language if that is empty.
[[nodiscard]] QString resolvedLanguage(const QString &chosen);

/// Switches the words, numbers and dates of the whole program. No other thread may be making text meanwhile.
void useLanguage(const QString &chosen);
[[nodiscard]] QString currentLanguage();

} // namespace remi
