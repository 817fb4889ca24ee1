#pragma once

#include "model/cards/cards.h"

// Cards tapped in to count a field, by rank alone.

namespace remi {

constexpr int maxCardsInAField = 60;

/// A hand; or in a melded field one meld, or cards laid off.
struct CardGroup {
    Cards cards;
    /// What the table said that it is worth, where its readings differ.
    std::optional<int> chosen;
};

using Tally = std::vector<CardGroup>;

/// One thing that a melded group could be worth.
struct Worth {
    int points = 0;
    /// "Q K A"; empty for cards laid off.
    QString reading;
};

/// The stored form: "Q K X =31 | 7 7 7".
[[nodiscard]] QString tallyText(const Tally &tally);
/// Always has a last group, which the next card joins.
[[nodiscard]] Tally tallyFrom(const QString &text);
[[nodiscard]] Cards cardsIn(const Tally &tally);

[[nodiscard]] bool isMeld(const RuleSet &rules, const Cards &cards);
/// The different worths, lowest first. Cards that are no meld count as laid off, each on its own.
[[nodiscard]] std::vector<Worth> worthsOf(const RuleSet &rules, const Cards &cards);
/// None until the table has chosen between its worths.
[[nodiscard]] std::optional<int> groupPoints(const RuleSet &rules, const CardGroup &group);
/// The sum of a melded field; none while a group waits for a choice.
[[nodiscard]] std::optional<int> meldedTallyPoints(const RuleSet &rules, const Tally &tally);

/// The first group that waits for a choice; else the last, whose choice can still be changed.
[[nodiscard]] int askedGroup(const RuleSet &rules, const Tally &tally);

} // namespace remi
