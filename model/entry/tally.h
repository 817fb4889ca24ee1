#pragma once

#include "model/cards/cards.h"

// A field can be counted by tapping in its cards. Only their ranks are recorded.

namespace remi {

constexpr int maxCardsInAField = 60;

/// A whole hand. In a melded field it is one meld, or some cards that were laid off.
struct CardGroup {
    Cards cards;
    /// What the table said that it is worth, where its readings differ.
    std::optional<int> chosen;
};

using Tally = std::vector<CardGroup>;

/// One thing that a melded group could be worth.
struct Worth {
    int points = 0;
    /// The ranks that the cards stand for, such as "Q K A". It is empty for cards that were laid off.
    QString reading;
};

/// Writes the form that is stored, such as "Q K X =31 | 7 7 7".
[[nodiscard]] QString tallyText(const Tally &tally);
/// The result always has a last group, which the next card joins.
[[nodiscard]] Tally tallyFrom(const QString &text);
[[nodiscard]] Cards cardsIn(const Tally &tally);

/// Adds the card to the last group, unless the field is full.
[[nodiscard]] Tally withCard(Tally tally, Card card);
[[nodiscard]] Tally withoutCard(Tally tally, int group, int index);
/// Takes back the last card, or the last group if that has no cards yet.
[[nodiscard]] Tally withoutLastCard(Tally tally);
[[nodiscard]] Tally withNewGroup(Tally tally);
/// Settles the group that is being asked about on the worth at index `option` of worthsOf().
[[nodiscard]] Tally withReading(const RuleSet &rules, Tally tally, int option);

[[nodiscard]] bool isMeld(const RuleSet &rules, const Cards &cards);
/// Lists what the cards could be worth, lowest first. Cards that are no meld count as laid off, each on its own.
[[nodiscard]] std::vector<Worth> worthsOf(const RuleSet &rules, const Cards &cards);
/// A group with several worths has no points until the table has chosen one.
[[nodiscard]] std::optional<int> groupPoints(const RuleSet &rules, const CardGroup &group);
/// Adds up a melded field. There is no sum while a group waits for a choice.
[[nodiscard]] std::optional<int> meldedTallyPoints(const RuleSet &rules, const Tally &tally);

/// Finds the first group that waits for a choice, or else the last group, whose choice can still be changed.
[[nodiscard]] int askedGroup(const RuleSet &rules, const Tally &tally);

} // namespace remi
