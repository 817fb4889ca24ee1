#pragma once

#include "app/exchange/reading.h"
#include "model/game/game.h"

// An archive is Remi's JSON export, the only format that holds games whole.

namespace remi {

constexpr int archiveVersion = 1;

/// Returns the file's names for the values of RosterEvent::Kind, in the enum's order.
[[nodiscard]] const QStringList &eventKindNames();

/// Writes one game as a line of the file. archiveText() joins the lines.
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
