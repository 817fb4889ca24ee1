#pragma once

#include "model/game/gamestate.h"

// These parts of the fold give a score for what someone did not play. docs/rules.md has the rules in words.

namespace remi {

/// Scores those who sat out a counted round at a single table.
void fillInSatOut(const Game &game, const Table &table, TableResult &result, std::vector<Standing> &standings);

/// The sitting that the fold is in. What a missed round counts as depends on every table and every round of a sitting,
/// so it is filled in only once the fold has been through them all.
class OpenSitting
{
public:
    explicit OpenSitting(const Game &game) : m_game(game) {}

    /// The fold calls this as each round opens.
    void noteWhoIsIn(int round, const std::vector<Standing> &standings);
    /// Fills in scores, gives place points, and adds the sitting to the stages. While `state` has a next round, what is
    /// filled in rests on the rounds so far.
    void close(GameState &state);

private:
    const Game &m_game;
    /// For each round of the sitting, this says by seat who was in the night when it was dealt.
    std::vector<std::vector<bool>> m_wasIn;
};

} // namespace remi
