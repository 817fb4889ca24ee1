#pragma once

#include "database/database.h"
#include "model/book/book.h"

// These functions write records as they have come, and stamp nothing.

namespace remi {

struct RecordChange {
    RecordKind kind = RecordKind::Player;
    QString key;
    /// One of these is empty for a record that is added, or that goes without a trace.
    std::optional<Record> before;
    std::optional<Record> after;
};

/// Lists the records of one kind in which two books differ.
void addChanges(std::vector<RecordChange> &changes, RecordKind kind, const Records &before, const Records &after);

class BookWriter
{
public:
    explicit BookWriter(Database &database) : m_database(database) {}

    /// Empties the seats that other players are to have, so that a merge finds nobody sitting twice. Call it first.
    void vacateSeats(const BookGame &before, const BookGame &after);
    /// Stores the players among these changes. It gives the games whose cached winnings it has dropped.
    [[nodiscard]] std::vector<GameId> storePlayers(const std::vector<RecordChange> &changes);
    /// Gives the game with the players who have its seats here.
    [[nodiscard]] Game seated(const BookGame &game);
    /// Notes who first had each seat of a stored game.
    void storeCast(const Game &game, const QStringList &cast);
    /// Stores a payment, a league or house rules.
    void store(const RecordChange &change);
    /// Removes the players who go. Call it last.
    void dropPlayers(const std::vector<RecordChange> &changes);

private:
    struct Seated {
        PlayerId first = 0;
        Player now;
    };

    const Seated &playerOf(const QString &uuid);
    [[nodiscard]] QVariant formerIdOf(const QString &uuid);
    void storePayment(const QString &uuid, const PaymentCard &payment);

    Database &m_database;
    std::map<QString, Seated> m_players;
};

} // namespace remi
