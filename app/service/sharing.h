#pragma once

#include "app/service/gameview.h"
#include "app/service/store.h"
#include "database/sharestore.h"

#include <QSet>

// What a host and the phones can do to a shared game. Each function is one transaction.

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
    /// What the host has said about doubling the next round, in the draft of a game at one table.
    std::optional<bool> doubled;
    /// The phones that have not been heard from since the server moved to another port. Their pages cannot find it,
    /// so their seats are open to other phones. Only the server knows these.
    QSet<QString> stranded;

    [[nodiscard]] bool hasPhone(SeatId seat) const;
    [[nodiscard]] std::optional<SeatId> seatOf(const QString &phone) const;
};

/// Serves one shared game to phones for as long as it lives. The server itself is in app/live, which a build may lack.
class PhoneHost
{
    Q_DISABLE_COPY_MOVE(PhoneHost)

public:
    PhoneHost() = default;
    virtual ~PhoneHost() = default;

    /// The addresses that phones can open, the likeliest first. They change when this machine changes its network.
    [[nodiscard]] virtual QStringList urls() const = 0;
    [[nodiscard]] virtual const QString &key() const = 0;
};

using StartPhoneHost = std::function<Result<std::unique_ptr<PhoneHost>>(Store &, const Share &)>;

/// Gives the game's share, and first makes one with a new key if the game has none.
[[nodiscard]] Result<Share> shareGame(Store &store, GameId game);
[[nodiscard]] Result<Share> findShare(Store &store, GameId game);
[[nodiscard]] Result<> changeShare(Store &store, const Share &share);
/// Ends the key and frees every seat. What was sent stays for the host.
[[nodiscard]] Result<> endShare(Store &store, const QString &key);
/// If `known` is still current, its game is reused instead of being read again.
[[nodiscard]] Result<SharedGame> viewShared(Store &store, const QString &key, const SharedGame *known = nullptr);

[[nodiscard]] Result<> takeSeat(Store &store, const SharedGame &shared, SeatId seat, const QString &phone);
/// Frees the seat for another phone, and drops what its phone has sent.
[[nodiscard]] Result<> freeSeat(Store &store, const SharedGame &shared, SeatId seat);

/// Refuses unless the phone that holds `own` may enter for `seat`: itself, or someone at its table who has no phone.
[[nodiscard]] Result<> checkMayEnterFor(const SharedGame &shared, SeatId own, SeatId seat);

/// What became of an entry from a phone.
enum class Delivery { Taken, Replaced, Repeated, SavedAlready, TooLate };

/// Stores an entry from a phone. It is refused as a conflict if the game has moved on from `shared`.
[[nodiscard]] Result<Delivery> sendEntry(Store &store, const SharedGame &shared, int round, const Entry &entry);
[[nodiscard]] Result<std::vector<Entry>> sentEntries(Store &store, const GameView &view);

enum class Saving {
    /// Saves a table only if the host has typed nothing for it and its entries raise no doubt.
    Unattended,
    AskedFor,
};

/// Saves every table whose players have all sent their entries, and gives the game after. The host's `given` entries
/// fill gaps and overrule phones. If a table that they name cannot be saved, none is.
[[nodiscard]] Result<GameView> saveSentRounds(Store &store, const SharedGame &shared, Saving saving,
                                              const std::vector<Entry> &given = {}, std::optional<bool> doubled = {});

/// The doubts that the entries sent from `table` raise so far, as sentences.
[[nodiscard]] QStringList sentDoubts(const SharedGame &shared, const OpenTable &table);

} // namespace remi
