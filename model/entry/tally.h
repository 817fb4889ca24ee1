#pragma once

#include "model/cards/cards.h"

#include <set>

// A field can be counted by tapping in its cards. A tally is how they are stored: by rank alone, and in their groups.

namespace remi {

constexpr int maxCardsInAField = 60;

/// A whole hand. In a melded field it is one meld, or some cards that were laid off.
struct CardGroup {
    Cards cards;
    /// What the table said that it is worth, where its readings differ.
    std::optional<int> chosen;
};

using Tally = std::vector<CardGroup>;

/// Writes the form that is stored, such as "Q K X =31 | 7 7 7".
[[nodiscard]] QString tallyText(const Tally &tally);
/// The result always has a group, which may be empty.
[[nodiscard]] Tally tallyFrom(const QString &text);
[[nodiscard]] Cards cardsIn(const Tally &tally);

/// Lists the places in a run, from a low ace to a high one, at which a card could have been laid off.
[[nodiscard]] std::vector<int> placesOf(const RuleSet &rules, Card card);
/// Lists what the cards could add up to if each was laid off on its own.
[[nodiscard]] std::set<int> laidOffSums(const RuleSet &rules, const Cards &cards);

/// Lists what the cards could be worth. Cards that are no meld count as laid off, each on its own.
[[nodiscard]] std::set<int> worthsOf(const RuleSet &rules, const Cards &cards);
/// A group with several worths has no points until the table has chosen one.
[[nodiscard]] std::optional<int> groupPoints(const RuleSet &rules, const CardGroup &group);
/// Adds up a melded field. There is no sum while a group waits for a choice.
[[nodiscard]] std::optional<int> meldedTallyPoints(const RuleSet &rules, const Tally &tally);

} // namespace remi
