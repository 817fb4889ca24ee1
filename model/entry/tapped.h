#pragma once

#include "model/entry/tally.h"

// While a field is being counted, its cards are one row in the order that they lie, with what the table has said of
// them.

namespace remi {

struct TappedCard {
    Card card;
    /// The place that the table said an ace or a wild card has, from 1 for a low ace to `highAce`.
    std::optional<int> place;
    /// The table said that the cards up to and including this one are no meld, for each of these numbers of cards.
    std::vector<int> notMelds;
    bool operator==(const TappedCard &) const = default;
};

using Tapped = std::vector<TappedCard>;

/// Writes a word for each card, as in "Q K X:14 7 7 7!3". A colon gives its place, and each "!" one of its notMelds.
[[nodiscard]] QString tappedText(const Tapped &tapped);
/// Refuses what is no card, and more cards than a field holds.
[[nodiscard]] Result<Tapped> parseTapped(const QString &text);
[[nodiscard]] Cards cardsIn(const Tapped &tapped);

/// Adds the card at the end, unless the field is full.
[[nodiscard]] Tapped withCard(Tapped tapped, Card card);
[[nodiscard]] Tapped withoutCard(Tapped tapped, int index);

} // namespace remi
