#pragma once

#include "model/base/lists.h"
#include "model/entry/entry.h"

#include <QDate>
#include <QStringList>

namespace remi {

using GameId = qint64;
using PlayerId = qint64;
using Chips = qint64;

constexpr int maxTarget = 99'999;
constexpr int maxRounds = 999;
/// A game with no end of its own may be longer than one of a set length.
constexpr int maxStoredRounds = 20'000;
constexpr int maxPcr = 100'000;
constexpr int maxStack = 1'000'000'000;
constexpr int maxEntrants = 512;
/// A seed that Remi picks is below this, so that it can be read out.
constexpr int maxSeed = 1'000'000;
constexpr int colourCount = 8;

struct Player {
    /// 0 until the player is stored.
    PlayerId id = 0;
    QString name;
    int colour = 0;
    bool operator==(const Player &) const = default;
};

struct Seat {
    Player player;
    /// The place round the table, from 0.
    int position = 0;
    /// The seat is empty until a join event fills it.
    bool joinedLate = false;
    bool operator==(const Seat &) const = default;
};

/// One table in one round.
struct Table {
    int number = 1;
    SeatId dealer = 0;
    /// Until the table reports, its entries give the seating alone.
    bool reported = false;
    /// In seat order.
    std::vector<Entry> entries;
    bool operator==(const Table &) const = default;
};

struct Round {
    std::optional<int> pcr;
    std::vector<Table> tables;
    bool operator==(const Round &) const = default;
};

/// Someone sits down or goes home.
struct RosterEvent {
    enum class Kind { Join, Leave };
    Kind kind = Kind::Join;
    SeatId seat = 0;
    int round = 1;
    /// It takes effect after that round's payments instead of before its deal.
    bool afterPlay = false;
    /// The total that a joiner starts from. Without one, a returning player keeps theirs.
    std::optional<int> score;
    bool operator==(const RosterEvent &) const = default;
};

enum class Format { Endless, Target, Rounds, KnockOut };

struct Settings {
    Format format = Format::Endless;
    /// The target, the number of rounds or the starting stack, by format.
    int goal = 0;
    /// The PCR steps. Empty in a game without chips.
    std::vector<int> ladder;
    int levelRounds = 1;
    /// By place, the winner's first.
    std::vector<int> prizes;
    SeatId firstDealer = 0;

    [[nodiscard]] bool hasChips() const { return !ladder.empty(); }
    [[nodiscard]] bool hasStacks() const { return format == Format::KnockOut; }
    bool operator==(const Settings &) const = default;
};

/// Makes a knock-out one over several tables. Its current round is stored as soon as it is seated.
struct Tournament {
    QString title;
    /// Decides the draws.
    int seed = 0;
    bool operator==(const Tournament &) const = default;
};

/// What happened, and nothing that can be derived from it: evaluate() does that.
struct Game {
    GameId id = 0;
    QString uuid;
    QDate date;
    std::optional<GameId> rematchOf;
    RuleSet rules;
    Settings settings;
    std::optional<Tournament> tournament;
    std::vector<Seat> seats;
    std::vector<Round> rounds;
    std::vector<RosterEvent> events;
    QString note;
    bool endedEarly = false;
    bool inBin = false;

    [[nodiscard]] const QString &nameOf(SeatId seat) const { return seats.at(seat).player.name; }
    bool operator==(const Game &) const = default;
};

/// Every seat, in the order round the table.
[[nodiscard]] Seats seatOrder(const Game &game);
[[nodiscard]] Seats seatsOf(const Table &table);
[[nodiscard]] QStringList namesOf(const Game &game, const Seats &seats);
[[nodiscard]] Result<SeatId> findSeat(const Game &game, const QString &name);

/// The first of `candidates` after `seat`, going round `order`.
[[nodiscard]] SeatId nextSeat(const Seats &order, SeatId seat, const Seats &candidates);

/// The ladder's rate for round `number`; none in a game without chips.
[[nodiscard]] std::optional<int> ladderRate(const Settings &settings, int number);

/// Each seat's colour: the player's own, unless an earlier seat has it.
[[nodiscard]] std::vector<int> seatColours(const std::vector<Seat> &seats);

/// The stable name of a format, such as "knock-out".
[[nodiscard]] QString formatName(Format format);
[[nodiscard]] Format formatNamed(const QString &name);

} // namespace remi
