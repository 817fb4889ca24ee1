#pragma once

#include "model/base/error.h"
#include "model/rules/ruleset.h"

namespace remi {

/// A player's index in Game::seats. It never changes during a game.
using SeatId = int;
using Seats = std::vector<SeatId>;

constexpr int maxEntry = 9999;

/// What a corrected entry scored before. No score means that the player had sat out.
struct FormerEntry {
    std::optional<int> score;
    bool operator==(const FormerEntry &) const = default;
};

/// One player's numbers for one round. An entry without numbers means that the player sat out.
struct Entry {
    SeatId seat = 0;
    std::optional<int> melded;
    std::optional<int> hand;
    /// A bare round score, in place of melded and hand points.
    std::optional<int> points;
    /// The sum of the bonuses and penalties, which is added to the score.
    int adjust = 0;
    std::optional<FormerEntry> was;
    /// The cards behind `melded` and `hand`, as tallyText() writes them. They are empty for a typed number.
    QString meldedCards;
    QString handCards;

    [[nodiscard]] bool played() const { return hand || points; }
    [[nodiscard]] int score() const;
    bool operator==(const Entry &) const = default;
};

enum class Sign { NeverNegative, Any };

/// Reads a number or a sum such as "31+15" or "50-15".
[[nodiscard]] Result<int> parseSum(const QString &text, Sign sign);

/// Reads "85/15", "60" or "skip", as the rule set's scoring allows.
[[nodiscard]] Result<Entry> parseEntry(const RuleSet &rules, SeatId seat, const QString &text);

/// Refuses numbers out of range, and numbers that the scoring has no use for.
[[nodiscard]] Result<> checkEntry(const RuleSet &rules, const Entry &entry);

} // namespace remi
