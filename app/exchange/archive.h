#pragma once

#include "app/exchange/reading.h"
#include "model/game/game.h"
#include "model/money/ledger.h"
#include "model/players/league.h"

// An archive is Remi's JSON export, the only format that holds games whole.

namespace remi {

/// A file has version 1 unless it holds something that a reader of version 1 would score wrongly.
constexpr int newestArchiveVersion = 2;

[[nodiscard]] int archiveVersionFor(const Game &game);

/// Returns the file's names for the values of RosterEvent::Kind, in the enum's order.
[[nodiscard]] const QStringList &eventKindNames();

/// What an export of everything holds besides its games.
struct ArchiveExtras {
    std::vector<RuleSet> houseRules;
    std::vector<LeagueRules> leagues;
    /// These are oldest first.
    std::vector<PaidDebt> payments;
};

/// Writes one game as a line of the file. archiveText() joins the lines.
[[nodiscard]] QByteArray archivedGame(const Game &game);
/// `version` is the highest that any of the games needs.
[[nodiscard]] QByteArray archiveText(const QByteArrayList &games, int version, const ArchiveExtras &extras);
[[nodiscard]] bool startsLikeAnArchive(const QByteArray &bytes);

struct Archive {
    std::vector<Game> games;
    ArchiveExtras extras;
    Warnings warnings;
};

/// Checks everything that evaluate() relies on. The Error that it throws names the field.
Task<Archive> readArchive(const QByteArray &json, Progress &progress);

} // namespace remi
