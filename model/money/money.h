#pragma once

#include "model/game/game.h"

namespace remi {

/// Money is counted in minor units, a hundred to the major one.
using Money = qint64;

/// A payment has twelve digits at most before its decimals.
constexpr Money maxPayment = 99'999'999'999'999;

/// Reads what one chip is worth, such as "0.25", "0,25" or "2".
[[nodiscard]] Result<int> parseChipValue(const QString &text);

/// Reads a payment, such as "12.50", "12,50" or "1 250". It must be more than nothing.
[[nodiscard]] Result<Money> parsePayment(const QString &text);

/// Writes money as in "12.50", with the locale's separators.
[[nodiscard]] QString moneyText(Money amount);
/// Writes money as moneyText() does, but leaves out decimals that are zero.
[[nodiscard]] QString briefMoneyText(Money amount);
/// Writes money with its currency, as in "153 kr" or "$12.50". The currency may be empty.
[[nodiscard]] QString currencyText(Money amount, const QString &currency);

} // namespace remi
