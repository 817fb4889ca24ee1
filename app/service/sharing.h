#pragma once

#include "app/service/games.h"
#include "database/sharestore.h"

// What a host and the phones can do to a shared game. Each is one transaction.

namespace remi {

/// A shared game at one moment.
struct SharedGame {
    Share share;
    GameView view;
    PhoneSeats phones;
    /// For the next round.
    std::vector<Entry> sent;

    [[nodiscard]] bool hasPhone(SeatId seat) const { return phones.contains(view.game.seats[seat].player.id); }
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

/// Saves every table whose players have all sent their entries, and gives the game after.
[[nodiscard]] Result<GameView> saveSentRounds(Store &store, const SharedGame &shared, Saving saving);

} // namespace remi
