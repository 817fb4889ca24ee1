#pragma once

#include "model/cards/cards.h"

namespace remi {

constexpr int longestRun = 13;
/// An ace's place in a run after the king.
constexpr int highAce = kingRank + 1;

struct PlacedCard {
    Card card;
    /// The card itself, unless it is wild. In a set a wild card stands for a rank alone.
    Card standsFor;
    bool wild = false;
};

/// One way to lay a meld's cards out.
struct Reading {
    MeldKind kind = MeldKind::Set;
    std::vector<PlacedCard> cards;
    /// None where melds do not score.
    std::optional<int> points;
};

struct MeldVerdict {
    std::vector<Reading> readings;
    /// Why there are none.
    QString reason;
};

/// Every reading of the cards, which may come in any order. A card with no suit fits any suit.
[[nodiscard]] MeldVerdict judgeMeld(const RuleSet &rules, const Pack &pack, const Cards &cards);

/// The most wild cards that a meld with this many real ones may have, its length aside.
[[nodiscard]] int wildsAllowed(const RuleSet &rules, int realCards);

/// What `card` scores when melded at `place`, from 1 for a low ace to `highAce`.
[[nodiscard]] int meldedPoints(const RuleSet &rules, Card card, int place);

/// "QH", "KH", "X=AH".
[[nodiscard]] QStringList readingTexts(const Reading &reading);

/// The real cards that could take a wild card's place; a card with no suit means any of that rank.
[[nodiscard]] Cards replacementsFor(const RuleSet &rules, const Reading &reading, const PlacedCard &wild);

} // namespace remi
