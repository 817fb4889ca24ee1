#pragma once

#include "model/cards/contract.h"
#include "model/tournament/seating.h"

// The sentences that the window, the command line and the exports share.

namespace remi {

/// "to 500 · PCR 3"; empty when the rule set's name says it all.
[[nodiscard]] QString formatText(const Game &game);
/// "Remi 500 · to 500 · PCR 3".
[[nodiscard]] QString gameText(const Game &game);
/// A tournament's title, or else gameText().
[[nodiscard]] QString titleText(const Game &game);
/// "Round 5 of 7", "Round 9 · play-off".
[[nodiscard]] QString roundText(const Game &game, int number, bool playOff);
/// "Åse deals 10".
[[nodiscard]] QString dealText(const Game &game, int round, const OpenTable &table);
/// "John wins", "Ana and Bo win", "Nobody wins".
[[nodiscard]] QString winnersText(const Game &game, const GameState &state);
/// "2  3-4": the number, and any contract.
[[nodiscard]] QString roundLabel(const Game &game, int number);
/// A cell of a one-table sheet: "-" for no score, and in brackets if it is not counted.
[[nodiscard]] QString scoreText(const Game &game, const GameState &state, int number, SeatId seat);
/// An entry as it was typed: "85 − 15", or its one number.
[[nodiscard]] QString entryText(const Entry &entry);
/// Where a game stands: its next round, or who won.
[[nodiscard]] QString statusText(const Game &game, const GameState &state);
/// "David pays John".
[[nodiscard]] QString paymentText(const Game &game, const Payment &payment);

/// "35 points".
[[nodiscard]] QString pointsText(int points);
/// "prize 150". It is empty for someone who has won none.
[[nodiscard]] QString prizeText(const Standing &standing);

/// The parts that are not empty, with a dot between them.
[[nodiscard]] QString dotted(QStringList parts);

} // namespace remi
