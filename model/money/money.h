#pragma once

#include "model/game/game.h"

namespace remi {

/// Money is counted in minor units, a hundred to the major one.
using Money = qint64;

/// Reads what one chip is worth, such as "0.25", "0,25" or "2".
[[nodiscard]] Result<Money> parseChipValue(const QString &text);

/// Writes money as in "12.50", with the locale's separators.
[[nodiscard]] QString moneyText(Money amount);

} // namespace remi
