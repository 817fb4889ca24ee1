#pragma once

#include "app/exchange/reading.h"
#include "database/playerstore.h"
#include "model/money/ledger.h"
#include "model/players/league.h"

#include <QJsonObject>

// An archive is Remi's JSON export, the only format that holds games whole.

namespace remi {

/// Remi writes this version, and reads every one up to it.
constexpr int archiveVersion = 3;

/// Returns the file's names for the values of RosterEvent::Kind, in the enum's order.
[[nodiscard]] const QStringList &eventKindNames();

/// What an export holds besides its games. That of one game has only the players.
struct ArchiveExtras {
    std::vector<PlayerCard> players;
    std::vector<RuleSet> houseRules;
    std::vector<LeagueRules> leagues;
    /// These are oldest first.
    std::vector<PaidDebt> payments;
};

[[nodiscard]] QJsonObject leagueRulesJson(const LeagueRules &league);
/// Writes one game as a line of the file. archiveText() joins the lines.
[[nodiscard]] QByteArray archivedGame(const Game &game);
[[nodiscard]] QByteArray archiveText(const QByteArrayList &games, const ArchiveExtras &extras);
[[nodiscard]] bool startsLikeAnArchive(const QByteArray &bytes);

struct Archive {
    std::vector<Game> games;
    ArchiveExtras extras;
    Warnings warnings;
};

/// Checks everything that evaluate() relies on. The Error that it throws names the field.
Task<Archive> readArchive(const QByteArray &json, Progress &progress);

} // namespace remi
