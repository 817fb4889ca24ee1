#pragma once

#include "model/base/error.h"
#include "model/rules/ruleset.h"

namespace remi {

constexpr int suitCount = 4;
/// A joker's suit, and that of a card known by its rank alone.
constexpr int noSuit = -1;

struct Card {
    int rank = jokerRank;
    int suit = noSuit;
    auto operator<=>(const Card &) const = default;
};

using Cards = std::vector<Card>;

enum class Suits { Needed, Optional };

/// Reads "10H", "qs", "Q♠" or "X".
[[nodiscard]] Result<Card> parseCard(const QString &text, Suits suits);
[[nodiscard]] Result<Cards> parseCards(const QStringList &words, Suits suits);
[[nodiscard]] QString cardText(Card card);
[[nodiscard]] QStringList cardTexts(const Cards &cards);

/// A joker, or a card of a wild rank.
[[nodiscard]] bool isWild(const RuleSet &rules, Card card);

/// What the cards cost when left in hand.
[[nodiscard]] int handPoints(const RuleSet &rules, const Cards &cards);

/// Why the pack cannot hold all these cards; empty if it can.
[[nodiscard]] QString beyondThePack(const Pack &pack, const Cards &cards);

/// The pack to judge by when the number of players is not known.
[[nodiscard]] Pack largestPack(const RuleSet &rules);

/// Refuses a rule set that counts plain points.
[[nodiscard]] Result<> checkHasCards(const RuleSet &rules);

} // namespace remi
