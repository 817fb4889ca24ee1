#pragma once

#include "model/game/game.h"

// Lists and statistics group games by kind: all tournaments are one kind, and each rule set is another.

namespace remi {

inline constexpr const char *tournamentKind = "tournament";
/// House rules may have the id "tournament" too. No id holds a colon, so this name is free for them.
inline constexpr const char *namesakeRulesKind = "rules:tournament";

[[nodiscard]] inline QString kindOf(const RuleSet &rules)
{
    return rules.id == tournamentKind ? namesakeRulesKind : rules.id;
}

[[nodiscard]] inline QString kindOf(const Game &game)
{
    return game.mode() != Mode::OneTable ? tournamentKind : kindOf(game.rules);
}

/// The id of the rule set behind any kind but that of tournaments.
[[nodiscard]] inline QString rulesIdOf(const QString &kind)
{
    return kind == namesakeRulesKind ? tournamentKind : kind;
}

} // namespace remi
