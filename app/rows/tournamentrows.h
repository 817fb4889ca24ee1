#pragma once

#include "app/rows/rows.h"
#include "app/service/games.h"

// What the director's page, the wall and the phones show of a tournament.

namespace remi {

/// "Table 3", or "Final table" once the field has shrunk to one.
[[nodiscard]] QString tableTitle(const Game &game, int round, int table);
/// The tables of round `number`, each with its seats.
[[nodiscard]] Rows tableRows(const GameView &view, int number, const std::vector<Entry> &sent = {});
/// Everyone, best first, with their table, chips and any prize.
[[nodiscard]] Rows fieldRows(const GameView &view);
/// Who went out in the last round that closed, and who has moved since; a sentence each.
[[nodiscard]] QStringList seatingNews(const GameView &view);
/// "1 of 4 tables reported".
[[nodiscard]] QString progressText(const GameState &state);

} // namespace remi
