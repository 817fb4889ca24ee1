#pragma once

#include "model/game.h"

// Remi's JSON export, which holds games whole.

namespace remi {

struct Archive {
    std::vector<Game> games;
    std::vector<RuleSet> houseRules;
};

/// One game as a line of the file. Lines are joined by archiveText().
[[nodiscard]] QByteArray archivedGame(const Game &game);
[[nodiscard]] QByteArray archiveText(const QByteArrayList &games, const std::vector<RuleSet> &houseRules);

/// Checks everything that evaluate() relies on. The error names the field.
[[nodiscard]] Result<Archive> readArchive(const QByteArray &json);

} // namespace remi
