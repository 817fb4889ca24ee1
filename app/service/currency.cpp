#include "app/service/currency.h"

#include <QLocale>

namespace remi {

QString currencyOf(const QString &region)
{
    const QLocale::Territory country = QLocale::codeToTerritory(region);
    const QLocale locale =
        country == QLocale::AnyTerritory ? QLocale::system() : QLocale(QLocale::AnyLanguage, country);
    // Romania's currency has no sign, and only a bank writes its code.
    return locale.currencySymbol() == "RON" ? "lei" : locale.currencySymbol();
}

} // namespace remi
