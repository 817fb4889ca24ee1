#pragma once

#include "app/service/games.h"
#include "app/viewmodels/rowmodel.h"
#include "model/draft.h"

namespace remi {

/// A row for each player of the draft: the fields as typed, the score, the new total, and any of `doubts`.
[[nodiscard]] Rows entryRows(const GameView &view, const Draft &draft, const std::vector<Doubt> &doubts);

/// "Ana went out", or the question.
[[nodiscard]] QString wentOutText(const Game &game, const Draft &draft);
[[nodiscard]] QStringList bonusTexts(const RuleSet &rules);
/// The doubts that are about no one player.
[[nodiscard]] QString roundDoubtText(const std::vector<Doubt> &doubts);
/// 0 in a game without chips.
[[nodiscard]] int rateOf(const Game &game, const Draft &draft);

} // namespace remi
