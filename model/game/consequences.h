#pragma once

#include "model/game/play.h"

// These functions find what the players must be told after a change.

namespace remi {

/// Lists the doubts about the table that `input` was saved to, in round `number`.
[[nodiscard]] QStringList roundWarnings(const Game &game, const GameState &state, int number, const RoundInput &input);

/// Says so when a correction or a change of the settings has changed the winner, the end, who is in, or where they sit.
/// It needs the game as it was too, since a seat may have had another player.
[[nodiscard]] QStringList changeWarnings(const Game &gameBefore, const GameState &before, const Game &game,
                                         const GameState &after);

/// Lists the payments that turn the chip counts of `before` into those of `after`.
[[nodiscard]] std::vector<Payment> chipCorrections(const Game &game, const GameState &before, const GameState &after);

/// Explains how a tied round was decided. The text is empty when there was no tie.
[[nodiscard]] QString tieBreakText(const Game &game, const RoundWinners &winners);

/// Tells who would have to change tables if this correction were saved without keeping the seats.
[[nodiscard]] QStringList movesOfCorrection(const Game &game, const GameState &state, const RoundInput &input);

/// Names the tables whose play an end by hand would cut off. It is empty if there are none, as in a game at one table.
[[nodiscard]] QString endingWarning(const Game &game, const GameState &state);

/// Warns that a player has nobody to play with, for each who has a table to themselves.
[[nodiscard]] QStringList lonePlayerWarnings(const Game &game, const GameState &before, const GameState &state);

/// Says that someone who has left before playing gets their buy-in back.
[[nodiscard]] QStringList withdrawalWarnings(const Game &game, const GameState &before, const GameState &after);

/// Warns that someone who had left has bought in again, and so has not got back the stack that they left with.
[[nodiscard]] QStringList lostStackWarnings(const Game &game, const GameState &before, const GameState &after);

/// Warns of settings that make no difference, such as a value for chips in a game that has none.
[[nodiscard]] QStringList idleValueWarnings(const Settings &settings);

} // namespace remi
