#pragma once

#include "model/book/gameparts.h"
#include "model/money/money.h"
#include "model/players/league.h"

#include <QSet>

#include <memory>

// A book is everything that a device knows, in the form in which it travels.

namespace remi {

enum class RecordKind { Player, Payment, League, Rules, Game };
/// These are the kinds that are small enough to be held as plain records.
inline constexpr std::array smallKinds{RecordKind::Player, RecordKind::Payment, RecordKind::League, RecordKind::Rules};

/// Names a record among those of all kinds, as in "league:autumn". The key of a league is its nameKey(), that of house
/// rules is their id, and any other is a UUID.
[[nodiscard]] QString recordName(RecordKind kind, const QString &key);
[[nodiscard]] std::optional<std::pair<RecordKind, QString>> splitRecordName(const QString &name);

struct Book {
    Records players;
    Records payments;
    /// One of these two that has been removed keeps its history.
    Records leagues;
    Records houseRules;
    std::vector<std::shared_ptr<const BookGame>> games;
    /// These games were not read, since they are just as they are here. The value says whether one is in the bin.
    QHash<QString, bool> unchanged;
    /// This has the names of the records above, in the order in which they were first stored.
    QStringList order;
    /// It is one game with its players, and says nothing of what else the sender has.
    bool alone = false;

    [[nodiscard]] Records &records(RecordKind kind);
    [[nodiscard]] const Records &records(RecordKind kind) const;
};

/// A player as other devices know them.
struct PlayerCard {
    Player player;
    bool archived = false;
    QString mergedInto;
    /// Two devices each gave an id to one person, and nobody has merged anyone by hand.
    bool isAlias = false;
};

inline const QString namePart = "name";
inline const QString colourPart = "colour";
inline const QString mergedPart = "merged_into";

[[nodiscard]] Values valuesOf(const PlayerCard &card);
[[nodiscard]] PlayerCard cardOf(const Record &record);
[[nodiscard]] bool isMerged(const Record &player);
/// Follows a player's merges to their end.
[[nodiscard]] QString survivorIn(const Records &players, QString id);
[[nodiscard]] QString nameIn(const Records &players, const QString &id);
/// Gives the game's seats the names that their players go by.
[[nodiscard]] Game withNames(const BookGame &game, const Records &players);
/// Takes two values for alike if they differ only in naming one person by different ids.
[[nodiscard]] Alike alikeAmong(const Records &players);

/// A payment, between the players who first made it.
struct PaymentCard {
    QDate date;
    QString from;
    QString to;
    Money money = 0;
    bool takenBack = false;
    bool letOff = false;
};

inline const QString paidPart = "paid";
inline const QString letOffPart = "let_off";
inline const QString takenBackPart = "taken_back";

[[nodiscard]] Values valuesOf(const PaymentCard &payment);
[[nodiscard]] PaymentCard paymentOf(const Record &record);
/// Whether it counts, which one between two who have been merged does not.
[[nodiscard]] bool stands(const PaymentCard &payment, const Records &players);

inline const QString leaguePart = "league";
inline const QString rulesPart = "rules";

/// In these two, each player of the league's terms has their UUID as their name.
[[nodiscard]] Values valuesOf(const LeagueRules &league);
[[nodiscard]] LeagueRules leagueOf(const Record &record);
/// Lists the players whom the book's payments and leagues name.
[[nodiscard]] QSet<QString> playersNamedIn(const Book &book);

} // namespace remi
