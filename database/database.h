#pragma once

#include "model/base/error.h"

#include <QVariant>

#include <functional>
#include <memory>
#include <optional>
#include <utility>

class QSqlQuery;

namespace remi {

/// This is thrown inside a transaction. Database::read(), write() and Task::result() turn it into a Result.
struct StorageFault {
    Error error;
    /// SQLite's extended result code, if the fault came from SQLite.
    int sqliteCode = 0;
};

[[nodiscard]] Error damagedFile(const QString &path, const QString &detail);
[[nodiscard]] Error diskFull(const QString &path);

/// Lists what SQLite adds to a database's name for its companion files. The last is empty, for the database itself.
[[nodiscard]] const QStringList &databaseFileSuffixes();

/// One row of a query's result.
class Row
{
public:
    explicit Row(const QSqlQuery &query) : m_query(query) {}

    [[nodiscard]] QVariant value(int column) const;
    [[nodiscard]] int number(int column) const { return value(column).toInt(); }
    [[nodiscard]] qint64 id(int column) const { return value(column).toLongLong(); }
    [[nodiscard]] bool flag(int column) const { return value(column).toBool(); }
    [[nodiscard]] QString text(int column) const { return value(column).toString(); }
    [[nodiscard]] std::optional<int> optionalNumber(int column) const;

private:
    const QSqlQuery &m_query;
};

template <typename T>
[[nodiscard]] QVariant orNull(const std::optional<T> &value)
{
    return value ? QVariant(*value) : QVariant();
}

/// Whether to wait for another program's lock. Work that the user did not ask for never does.
enum class Patience { Wait, GiveUpAtOnce };

enum class Access {
    Read,
    Write,
    /// The transaction stays open while its thread does other work. Meanwhile the thread's other connections can
    /// read what was there before, and their writes fail at once as locked, since waiting could never help.
    WriteWithPauses,
};

/// A connection to Remi's file. It belongs to the thread that opened it.
class Database
{
    Q_DISABLE_COPY_MOVE(Database)

public:
    static constexpr int defaultBusyTimeoutMs = 3000;

    /// Creates or migrates the file. A newer, foreign or damaged one is refused and left untouched.
    [[nodiscard]] static Result<std::unique_ptr<Database>> open(const QString &path,
                                                                int busyTimeoutMs = defaultBusyTimeoutMs);
    /// Opens any SQLite file, with no check of its format, no migration, and no enforcing of foreign keys.
    [[nodiscard]] static Result<std::unique_ptr<Database>> openAsItIs(const QString &path,
                                                                      int busyTimeoutMs = defaultBusyTimeoutMs);
    ~Database();

    /// A transaction that is rolled back unless it is committed. It throws StorageFault. Only a task that may pause
    /// inside a transaction needs one of its own; all other code uses read() and write().
    class Transaction
    {
        Q_DISABLE_COPY_MOVE(Transaction)

    public:
        Transaction(Database &database, Access access, Patience patience = Patience::Wait);
        ~Transaction();
        void commit();

    private:
        explicit Transaction(Database &database) : m_database(database) {}

        Database &m_database;
        bool m_open = false;
        bool m_pauses = false;
    };

    /// Runs `work`, which returns a Result, on one consistent view of the data.
    template <typename Work>
    [[nodiscard]] auto read(Work work, Patience patience = Patience::Wait)
    {
        return transact(Access::Read, work, patience);
    }

    /// Runs `work`, which returns a Result, and keeps its changes only if that holds a value.
    template <typename Work>
    [[nodiscard]] auto write(Work work, Patience patience = Patience::Wait)
    {
        return transact(Access::Write, work, patience);
    }

    /// Writes a compact copy to a new or empty file.
    [[nodiscard]] Result<> vacuumInto(const QString &path);

    /// Whether a transaction has found that the database was restored since this connection was opened. The same ids
    /// and revisions may then stand for other games, so this connection refuses all further work as a conflict. Its
    /// owner must forget what it has read, and open another.
    [[nodiscard]] bool wasReplaced() const { return m_replaced; }

    /// Whether the last sync of a commit has failed since this was last asked. Such a commit has happened, and counts
    /// as a success, but a power cut could still undo it.
    [[nodiscard]] bool takeUnconfirmedCommit() { return std::exchange(m_unconfirmedCommit, false); }

    // These throw StorageFault, so call them only inside a transaction.
    void exec(const QString &sql, const QVariantList &values = {});
    [[nodiscard]] qint64 insert(const QString &sql, const QVariantList &values);
    void eachRow(const QString &sql, const QVariantList &values, const std::function<void(const Row &)> &visit);
    /// Returns the first column of the first row, or null if there is no row.
    [[nodiscard]] QVariant value(const QString &sql, const QVariantList &values = {});
    /// Reports rows that SQLite can read but that make no sense.
    [[noreturn]] void throwDamaged(const QString &detail) const;

    [[nodiscard]] const QString &path() const { return m_path; }

private:
    template <typename Work>
    auto transact(Access access, Work &work, Patience patience) -> decltype(work())
    {
        try {
            Transaction transaction(*this, access, patience);
            auto result = work();
            if (result)
                transaction.commit();
            return result;
        } catch (const StorageFault &fault) {
            return tl::unexpected(fault.error);
        }
    }

    Database(QString path, int busyTimeoutMs);
    void connect();
    void requireSameFile();
    void requireSameContents();
    [[noreturn]] void throwReplaced();
    QSqlQuery &run(const QString &sql, const QVariantList &values);

    struct Connection;
    QString m_path;
    int m_busyTimeoutMs;
    Patience m_patience = Patience::Wait;
    bool m_replaced = false;
    bool m_unconfirmedCommit = false;
    std::unique_ptr<Connection> m_connection;
};

} // namespace remi
