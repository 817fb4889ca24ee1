#include "database/database.h"

#include "database/schema.h"
#include "model/words.h"

#include <QDir>
#include <QFileInfo>
#include <QScopeGuard>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QUuid>

#include <unordered_map>

namespace remi {
namespace {

// SQLite's primary result codes; Qt passes them on as text.
enum SqliteCode { Busy = 5, Locked = 6, ReadOnly = 8, IoError = 10, Corrupt = 11, Full = 13, NotADatabase = 26 };
constexpr int ioErrorOnWrite = IoError | (3 << 8);

Error damaged(const QString &path, const QString &detail)
{
    return {ErrorCode::DatabaseDamaged,
            Tr::tr("The database %1 is damaged (%2). Remi has left it as it is.").arg(path, detail)};
}

Error errorFor(const QSqlError &error, const QString &path)
{
    const int code = error.nativeErrorCode().toInt();
    if ((code & 0xff) == Full || code == ioErrorOnWrite)
        return {ErrorCode::DiskFull,
                Tr::tr("The disk is full, so nothing was saved to %1. Free some space and try again.").arg(path)};
    switch (code & 0xff) {
    case Busy:
    case Locked:
        return {ErrorCode::DatabaseLocked,
                Tr::tr("Another program has locked the database %1. Close it and try again.").arg(path)};
    case ReadOnly:
        return {ErrorCode::DatabaseReadOnly, Tr::tr("The database %1 is read-only, so nothing was saved.").arg(path)};
    case Corrupt:
        return damaged(path, error.databaseText());
    case NotADatabase:
        return {ErrorCode::DatabaseForeign,
                Tr::tr("%1 is not a Remi database, or its start is damaged. Remi has left it as it is.").arg(path)};
    default:
        return {ErrorCode::FileError, Tr::tr("The database %1 cannot be used: %2.").arg(path, error.databaseText())};
    }
}

} // namespace

struct Database::Connection {
    QString name = QUuid::createUuid().toString();
    QSqlDatabase handle = QSqlDatabase::addDatabase("QSQLITE", name);
    std::unordered_map<QString, QSqlQuery> prepared;
};

QVariant Row::value(int column) const
{
    return m_query.value(column);
}

std::optional<int> Row::optionalNumber(int column) const
{
    return m_query.isNull(column) ? std::nullopt : std::optional(number(column));
}

Database::Database(QString path, int busyTimeoutMs)
    : m_path(std::move(path)), m_busyTimeoutMs(busyTimeoutMs), m_connection(std::make_unique<Connection>())
{
}

Database::~Database()
{
    const QString name = m_connection->name;
    m_connection.reset();
    QSqlDatabase::removeDatabase(name);
}

Result<std::unique_ptr<Database>> Database::open(const QString &path, int busyTimeoutMs)
{
    // An absolute path is always a file: SQLite gives "" and ":memory:" meanings that would lose scores.
    std::unique_ptr<Database> database(new Database(QDir::current().absoluteFilePath(path), busyTimeoutMs));
    try {
        database->connect();
        REMI_TRY(prepareSchema(*database));
    } catch (const StorageFault &fault) {
        return tl::unexpected(fault.error);
    }
    return database;
}

void Database::connect()
{
    if (m_path.startsWith(':'))
        m_path = QDir::currentPath() + '/' + m_path;
    if (QFileInfo(m_path).isDir())
        throw StorageFault{{ErrorCode::FileError, Tr::tr("%1 is a folder, not a database file.").arg(m_path)}};
    if (const QDir folder = QFileInfo(m_path).dir(); !folder.exists())
        throw StorageFault{{ErrorCode::FileError, Tr::tr("The folder %1 does not exist.").arg(folder.path())}};

    QSqlDatabase &handle = m_connection->handle;
    handle.setDatabaseName(m_path);
    handle.setConnectOptions("QSQLITE_BUSY_TIMEOUT=" + QString::number(m_busyTimeoutMs));
    if (!handle.open())
        throw StorageFault{errorFor(handle.lastError(), m_path)};
    exec("PRAGMA foreign_keys = ON");
    // With the rollback journal the data stays one file, and EXTRA makes a commit outlast a power cut.
    exec("PRAGMA synchronous = EXTRA");
}

QSqlQuery &Database::run(const QString &sql, const QVariantList &values)
{
    auto found = m_connection->prepared.find(sql);
    if (found == m_connection->prepared.end()) {
        QSqlQuery query(m_connection->handle);
        query.setForwardOnly(true);
        if (!query.prepare(sql))
            throw StorageFault{errorFor(query.lastError(), m_path)};
        found = m_connection->prepared.emplace(sql, std::move(query)).first;
    }
    QSqlQuery &query = found->second;
    for (int index = 0; index < values.size(); ++index) {
        // Qt would bind a null QString as NULL.
        const bool nullText = values[index].typeId() == QMetaType::QString && values[index].toString().isNull();
        query.bindValue(index, nullText ? QVariant(QString("")) : values[index]);
    }
    if (!query.exec()) {
        const Error error = errorFor(query.lastError(), m_path);
        query.finish();
        throw StorageFault{error};
    }
    return query;
}

void Database::exec(const QString &sql, const QVariantList &values)
{
    run(sql, values).finish();
}

qint64 Database::insert(const QString &sql, const QVariantList &values)
{
    QSqlQuery &query = run(sql, values);
    const qint64 id = query.lastInsertId().toLongLong();
    query.finish();
    return id;
}

void Database::eachRow(const QString &sql, const QVariantList &values, const std::function<void(const Row &)> &visit)
{
    QSqlQuery &query = run(sql, values);
    // An unfinished query would hold its lock, and so hold up every other writer.
    const auto finish = qScopeGuard([&] { query.finish(); });
    while (query.next())
        visit(Row(query));
    if (query.lastError().isValid())
        throw StorageFault{errorFor(query.lastError(), m_path)};
}

QVariant Database::value(const QString &sql, const QVariantList &values)
{
    std::optional<QVariant> first;
    eachRow(sql, values, [&](const Row &row) {
        if (!first)
            first = row.value(0);
    });
    return first.value_or(QVariant());
}

Result<> Database::snapshotInto(const QString &path)
{
    try {
        exec("VACUUM INTO ?", {path});
        return {};
    } catch (const StorageFault &fault) {
        return tl::unexpected(fault.error);
    }
}

void Database::throwDamaged(const QString &detail) const
{
    throw StorageFault{damaged(m_path, detail)};
}

Database::Transaction::Transaction(Database &database, const char *begin, Patience patience) : m_database(database)
{
    if (std::exchange(database.m_patience, patience) != patience) {
        const int timeout = patience == Patience::Wait ? database.m_busyTimeoutMs : 0;
        // Not kept prepared: this pragma acts when it is compiled.
        QSqlQuery(database.m_connection->handle).exec("PRAGMA busy_timeout = " + QString::number(timeout));
    }
    database.exec(begin);
}

void Database::Transaction::commit()
{
    m_database.exec("COMMIT");
    m_open = false;
}

Database::Transaction::~Transaction()
{
    // SQLite rolls back by itself after some faults, and then this fails harmlessly.
    if (m_open)
        QSqlQuery(m_database.m_connection->handle).exec("ROLLBACK");
}

} // namespace remi
