#pragma once

#include "model/entry/tapped.h"

#include <numeric>

// Remi finds the melds in a row of tapped cards. It takes the groupings that leave the fewest cards laid off, and where
// those differ in points it asks about one card at a time.

namespace remi {

/// A meld, or cards next to each other that were each laid off.
struct FoundGroup {
    /// The index of its first card in the row.
    int first = 0;
    /// It is empty for cards that were laid off.
    std::optional<MeldKind> kind;
    Cards cards;
    /// Each card's place, and what it scores there. While a question is open they are those of one possible answer.
    std::vector<int> places;
    std::vector<int> points;
    /// The worth of one of its cards waits for an answer.
    bool open = false;

    [[nodiscard]] int sum() const { return std::reduce(points.begin(), points.end()); }
};

struct CardQuestion {
    /// The index of the card in the row.
    int card = 0;
    /// Each answer lists the places at which the card would score the same, lowest first.
    std::vector<std::vector<int>> answers;
};

struct FoundMelds {
    std::vector<FoundGroup> groups;
    /// There is either a sum or a question.
    std::optional<int> points;
    std::optional<CardQuestion> question;
};

[[nodiscard]] FoundMelds findMelds(const RuleSet &rules, const Tapped &tapped);

[[nodiscard]] Tapped withAnswer(Tapped tapped, const CardQuestion &question, int answer);
/// The table says that Remi has this group wrong. That takes back the answers about its cards if there are any, or else
/// breaks up a meld, or else lets laid-off cards be melds again.
[[nodiscard]] Tapped regrouped(Tapped tapped, const FoundGroup &group);

/// Gives the form that is stored.
[[nodiscard]] Tally tallyOf(const RuleSet &rules, const FoundMelds &found);
/// Lays stored groups out in a row, with as few answers as it takes to keep their points.
[[nodiscard]] Tapped tappedFrom(const RuleSet &rules, const Tally &tally);

} // namespace remi
