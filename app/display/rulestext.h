#pragma once

#include "model/rules/ruleset.h"

#include <QStringList>

// A rule set in words, made from its data alone.

namespace remi {

struct RulesSection {
    QString title;
    QString body;
};

struct CardValueLine {
    QString cards;
    /// Empty where melds do not score.
    QString melded;
    QString inHand;
};

/// "2 to 4 players · 7 cards each".
[[nodiscard]] QString rulesSummary(const RuleSet &rules);
/// "Highest total wins".
[[nodiscard]] QString winningText(const RuleSet &rules);
/// A dagger marks what the published rules leave open.
[[nodiscard]] std::vector<RulesSection> rulesSections(const RuleSet &rules);
/// Ranks that are valued alike share a line.
[[nodiscard]] std::vector<CardValueLine> cardValueLines(const RuleSet &rules);
/// Cards that would meet a contract, such as "7S", with an empty item between two melds.
[[nodiscard]] QStringList exampleCards(const RoundRule &round);

} // namespace remi
