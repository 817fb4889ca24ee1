#pragma once

#include "model/game/gamestate.h"

namespace remi {

/// Lists the prizes, with first place first. A game at one table has none until it has been played to its end.
[[nodiscard]] std::vector<qint64> prizesOf(const Game &game, const GameState &state);

/// Fills in each standing's place, the leaders, and the prizes of the places that are given.
void givePlaces(const Game &game, GameState &state);

/// Lists everyone who has sat down, with the best first. Players who share a place are in seat order, and those
/// who have none come last.
[[nodiscard]] Seats byPlace(const Game &game, const GameState &state);
/// Lists those of them who have a place.
[[nodiscard]] Seats placed(const Game &game, const GameState &state);

/// A player's place is final once the game is over, or in a knock-out once the round in which they dropped out has
/// closed.
[[nodiscard]] bool hasFinalPlace(const Game &game, const GameState &state, SeatId seat);

} // namespace remi
