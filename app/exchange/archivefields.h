#pragma once

#include "app/exchange/reading.h"
#include "model/base/jsonfield.h"
#include "model/book/book.h"

// These are what the readers of an archive's games and of its other records share. They throw a JsonField::Fault.

namespace remi {

constexpr int manyItems = 1'000'000;

template <typename T>
T valueOf(const JsonField &field, Result<T> result)
{
    if (!result)
        field.refuse(result.error().message);
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
}

[[nodiscard]] QString optionalText(const JsonField &field);
[[nodiscard]] QString uuidIn(const JsonField &field);
[[nodiscard]] QDate dateIn(const JsonField &field);
[[nodiscard]] QString nameIn(const JsonField &field);

/// Refuses a field that looks like a misspelling of a known one, and warns of any other that is unknown.
class FieldCheck
{
public:
    explicit FieldCheck(Warnings &warnings) : m_warnings(warnings) {}

    void operator()(const JsonField &object, const QStringList &known);

private:
    Warnings &m_warnings;
    QSet<std::pair<QString, QString>> m_reported;
};

/// An export from before a cedilla counted as a comma may have two players in one game, or one payment, whose names
/// differ by that alone. The one with the cedilla gets a number, as in the migration of a database.
void tellApart(const std::vector<Player *> &players);

/// Finds the player whom a game, a payment or a league of the file means.
class PlayersOfFile
{
public:
    explicit PlayersOfFile(Book &book) : m_book(book) {}

    /// Reads the file's two lists of players.
    void read(const JsonField &root, FieldCheck &checkFields);
    /// Someone who edits a file goes by the name, so the `id` counts only if that fits, or if it is `sealed`. A name
    /// that is in no list gets the id that a migration would give it.
    [[nodiscard]] QString idOf(const QString &name, const JsonField &id, bool sealed = false);

private:
    void add(const QString &id, const PlayerCard &card);

    Book &m_book;
    /// The key is from nameKey().
    QHash<QString, QString> m_byName;
};

/// Reads one of the file's games, without its history.
[[nodiscard]] BookGame readArchivedGame(const JsonField &json, bool sealed, PlayersOfFile &players,
                                        FieldCheck &checkFields, Progress &progress);

} // namespace remi
