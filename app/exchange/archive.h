#pragma once

#include "app/exchange/reading.h"
#include "model/game/game.h"

// Remi's JSON export, which holds games whole.

namespace remi {

constexpr int archiveVersion = 1;

/// The names of RosterEvent::Kind, in its order.
[[nodiscard]] const QStringList &eventKindNames();

/// One game as a line of the file. Lines are joined by archiveText().
[[nodiscard]] QByteArray archivedGame(const Game &game);
[[nodiscard]] QByteArray archiveText(const QByteArrayList &games, const std::vector<RuleSet> &houseRules);
[[nodiscard]] bool startsLikeAnArchive(const QByteArray &bytes);

struct Archive {
    std::vector<Game> games;
    std::vector<RuleSet> houseRules;
    Warnings warnings;
};

/// Checks everything that evaluate() relies on. The Error that it throws names the field.
Task<Archive> readArchive(const QByteArray &json, Progress &progress);

} // namespace remi
