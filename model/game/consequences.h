#pragma once

#include "model/game/play.h"

// These functions find what the players must be told after a change.

namespace remi {

/// Lists the doubts about the table that `input` was saved to, in round `number`.
[[nodiscard]] QStringList roundWarnings(const Game &game, const GameState &state, int number, const RoundInput &input);

/// Says so when a correction has changed the winner, the end, who is in, or where they sit.
[[nodiscard]] QStringList correctionWarnings(const Game &game, const GameState &before, const GameState &after);

/// Lists the payments that turn the chip counts of `before` into those of `after`.
[[nodiscard]] std::vector<Payment> chipCorrections(const Game &game, const GameState &before, const GameState &after);

/// Explains how a tied round was decided. The text is empty when there was no tie.
[[nodiscard]] QString tieBreakText(const Game &game, const RoundWinners &winners);

} // namespace remi
