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
/// Sets the currency that sums are written with. Like the language, it holds for the whole program.
void useCurrency(const QString &currency);
[[nodiscard]] QString currentCurrency();
/// Writes money with its currency, as in "153 kr" or "$12.50".
[[nodiscard]] QString currencyText(Money amount);
/// Does the same for a price or a prize, which is counted in major units.
[[nodiscard]] QString wholeMoneyText(qint64 units);
/// Writes money with its currency, and with a plus sign before a gain.
[[nodiscard]] QString signedCurrencyText(Money amount);
/// Writes money as a field takes it, without its currency or any grouping.
[[nodiscard]] QString typedMoneyText(Money amount);

} // namespace remi
