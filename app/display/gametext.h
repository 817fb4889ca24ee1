#pragma once

#include "model/cards/contract.h"
#include "model/tournament/seating.h"

// These are the sentences about a game that the window, the phones, the command line and the exports share.

namespace remi {

/// Describes the format, as in "to 500 · PCR 3". It is empty when the rule set's name says it all.
[[nodiscard]] QString formatText(const Game &game);
/// Names the rules and the format, as in "Remi 500 · to 500 · PCR 3".
[[nodiscard]] QString gameText(const Game &game);
/// Gives a tournament's title, and gameText() for any other game.
[[nodiscard]] QString titleText(const Game &game);
/// Says which round is next and who deals it, or who has won.
[[nodiscard]] QString statusText(const Game &game, const GameState &state);
/// Gives the roundText() of the next round, or "Game over".
[[nodiscard]] QString stageText(const Game &game, const GameState &state);
/// Names the winners, as in "John wins", "Ana and Bo win" or "Nobody wins".
[[nodiscard]] QString winnersText(const Game &game, const GameState &state);

[[nodiscard]] QString roundName(int number);
/// Places a round in its game, as in "Round 5 of 7" or "Round 9 · play-off".
[[nodiscard]] QString roundText(const Game &game, int number, bool playOff);
/// Labels a line of a printed sheet with the round's number and any contract, as in "2  3-4".
[[nodiscard]] QString roundLabel(const Game &game, int number);
[[nodiscard]] QString correctionTitle(int round);
/// Names the dealer and the number of cards, as in "Åse deals 10".
[[nodiscard]] QString dealText(const Game &game, int round, const OpenTable &table);

/// Gives a cell of a printed sheet. A missing score is "-", and one that is not counted stands in brackets.
[[nodiscard]] QString scoreText(const Game &game, const GameState &state, int number, SeatId seat);
/// Writes an entry as it was typed: "85 − 15", or its one number.
[[nodiscard]] QString entryText(const Entry &entry);
/// Describes an entry that a phone has sent, as in "Sent 85 − 15".
[[nodiscard]] QString sentText(const Entry &entry);
/// Says who pays whom, as in "David pays John". Either of them can be the bank.
[[nodiscard]] QString paymentText(const Game &game, const Payment &payment);
[[nodiscard]] QString paysText(const QString &payer, const QString &payee);

// These write a number together with its unit, as in "35 points", "7 rounds" and "PCR 3".
[[nodiscard]] QString pointsText(int points);
[[nodiscard]] QString roundsText(int rounds);
[[nodiscard]] QString pcrText(int pcr);

/// Names a player's prize, as in "prize 150". It is empty for someone who has won none.
[[nodiscard]] QString prizeText(const Standing &standing);
/// Says whether a player who is no longer playing has left or is out.
[[nodiscard]] QString absenceText(const Standing &standing);

/// Joins the parts that are not empty, with a dot between them.
[[nodiscard]] QString dotted(QStringList parts);

} // namespace remi
