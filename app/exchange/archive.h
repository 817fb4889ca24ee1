#pragma once

#include "app/exchange/reading.h"
#include "app/service/books.h"

#include <QJsonObject>

// An archive is Remi's JSON export, the only format that holds games whole. A link holds one too.

namespace remi {

/// Remi writes this version, and reads every one up to it.
constexpr int archiveVersion = 3;

/// Returns the file's names for the values of RosterEvent::Kind, in the enum's order.
[[nodiscard]] const QStringList &eventKindNames();

[[nodiscard]] QJsonObject leagueRulesJson(const LeagueRules &league);
/// Gives a checksum of a game's JSON, whatever its layout, which shows whether it is as Remi wrote it.
[[nodiscard]] QString sealOf(const QJsonObject &game);

struct ArchiveText {
    QByteArray bytes;
    /// This leaves out the games in the bin, unless one of those is the one game.
    int games = 0;
    bool isEmpty = false;
};

/// Writes one game, or the whole book.
Task<ArchiveText> writeArchive(Store &store, std::optional<GameId> game, Progress &progress);
[[nodiscard]] bool startsLikeAnArchive(const QByteArray &bytes);

struct Archive {
    Book book;
    Warnings warnings;
};

/// Checks everything that evaluate() and a merge rely on. The Error that it throws names the field.
Task<Archive> readArchive(const QByteArray &json, const IsUnchanged &isUnchanged, Progress &progress);

} // namespace remi
