#pragma once

#include <QString>

namespace remi {

/// The preference that holds the user's currency.
inline const QString currencyPreference = "currency";

/// Gives the currency of the country with that code. Without one, only the system's language is left to go by.
[[nodiscard]] QString currencyOf(const QString &region);

} // namespace remi
