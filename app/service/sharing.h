#pragma once

#include "app/service/games.h"
#include "database/sharestore.h"

#include <QSet>

// What a host and the phones can do to a shared game. Each is one transaction.

namespace remi {

/// A shared game at one moment.
struct SharedGame {
    Share share;
    GameView view;
    PhoneSeats phones;
    /// What the phones have sent for the next round.
    std::vector<Entry> sent;
    /// Changes whenever a saved round is undone, so that an entry from before the undo can be told from one after.
    int attempt = 0;
    /// The entries that the next round was saved with, for as long as Redo would bring them back.
    std::vector<Entry> undone;
    /// The phones that have not been heard from since the server moved to another port. Their pages cannot find it,
    /// so their seats are open to other phones. Only the server knows these.
    QSet<QString> stranded;

    [[nodiscard]] bool hasPhone(SeatId seat) const;
    [[nodiscard]] std::optional<SeatId> seatOf(const QString &phone) const;
};

/// The game's share, made with a new key if it has none.
[[nodiscard]] Result<Share> shareGame(Store &store, GameId game);
[[nodiscard]] Result<Share> findShare(Store &store, GameId game);
[[nodiscard]] Result<> changeShare(Store &store, const Share &share);
/// Ends the key and frees every seat. What was sent stays for the host.
[[nodiscard]] Result<> endShare(Store &store, const QString &key);
/// `known` saves reading the game again, if it is still current.
[[nodiscard]] Result<SharedGame> viewShared(Store &store, const QString &key, const SharedGame *known = nullptr);

[[nodiscard]] Result<> takeSeat(Store &store, const SharedGame &shared, SeatId seat, const QString &phone);
/// Also drops what that phone has sent.
[[nodiscard]] Result<> freeSeat(Store &store, const SharedGame &shared, SeatId seat);

/// Refuses unless the phone that holds `own` may enter for `seat`: itself, or someone at its table who has no phone.
[[nodiscard]] Result<> checkMayEnterFor(const SharedGame &shared, SeatId own, SeatId seat);

/// What became of an entry from a phone.
enum class Delivery { Taken, Replaced, Repeated, SavedAlready, TooLate };

/// Refused as a conflict if the game has moved on from `shared`.
[[nodiscard]] Result<Delivery> sendEntry(Store &store, const SharedGame &shared, int round, const Entry &entry);
[[nodiscard]] Result<std::vector<Entry>> sentEntries(Store &store, const GameView &view);

enum class Saving {
    /// Only where the host has typed nothing, and the cards raise no doubt.
    Unattended,
    AskedFor,
};

/// Saves every table whose players have all sent their entries, and gives the game after. The host's `given` entries
/// fill gaps and overrule phones. If a table that they name cannot be saved, none is.
[[nodiscard]] Result<GameView> saveSentRounds(Store &store, const SharedGame &shared, Saving saving,
                                              const std::vector<Entry> &given = {});

/// The doubts that the entries sent from `table` raise so far, as sentences.
[[nodiscard]] QStringList sentDoubts(const SharedGame &shared, const OpenTable &table);

} // namespace remi
