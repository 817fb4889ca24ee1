#include "database/database.h"

#include "database/schema.h"
#include "model/base/words.h"

#include <QDir>
#include <QFileInfo>
#include <QScopeGuard>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QUuid>

#include <cerrno>
#include <sys/stat.h>
#include <unordered_map>

namespace remi {
namespace {

// SQLite's primary result codes, which are the low byte of the extended ones that Qt passes on.
enum SqliteCode { Busy = 5, Locked = 6, ReadOnly = 8, IoError = 10, Corrupt = 11, Full = 13, NotADatabase = 26 };
constexpr int ioErrorOnFolderSync = IoError | (5 << 8);

/// `systemError` is errno as SQLite left it. SQLite reports a quota or a limit on file size as a plain I/O error.
Error errorFor(int code, int systemError, const QString &detail, const QString &path)
{
    switch (code & 0xff) {
    case Full:
        return diskFull(path);
    case IoError:
        if (systemError == ENOSPC || systemError == EDQUOT || systemError == EFBIG)
            return diskFull(path);
        return {ErrorCode::FileError,
                Tr::tr("The disk failed to read or write %1, so nothing was saved. Check the disk, and try again.")
                    .arg(path)};
    case Busy:
    case Locked:
        return {ErrorCode::DatabaseLocked,
                Tr::tr("Another program has locked the database %1. Close it and try again.").arg(path)};
    case ReadOnly:
        return {ErrorCode::DatabaseReadOnly, Tr::tr("The database %1 is read-only, so nothing was saved.").arg(path)};
    case Corrupt:
        return damagedFile(path, detail);
    case NotADatabase:
        return {ErrorCode::DatabaseForeign,
                Tr::tr("%1 is not a Remi database, or its start is damaged. Remi has left it as it is.").arg(path)};
    default:
        return {ErrorCode::FileError, Tr::tr("The database %1 cannot be used: %2.").arg(path, detail)};
    }
}

StorageFault faultFor(const QSqlError &error, const QString &path, int systemError = 0)
{
    const int code = error.nativeErrorCode().toInt();
    return {errorFor(code, systemError, error.databaseText(), path), code};
}

thread_local int pausingWritesOnThisThread = 0;

using FileIdentity = std::pair<dev_t, ino_t>;

/// Tells a file from another that has taken its name, without opening either. None if there is no such file.
std::optional<FileIdentity> identityOf(const QString &path)
{
    struct stat status = {};
    if (::stat(QFile::encodeName(path).constData(), &status) != 0)
        return std::nullopt;
    return FileIdentity{status.st_dev, status.st_ino};
}

} // namespace

Error damagedFile(const QString &path, const QString &detail)
{
    return {ErrorCode::DatabaseDamaged,
            Tr::tr("The database %1 is damaged (%2). Remi has left it as it is.").arg(path, detail)};
}

Error diskFull(const QString &path)
{
    return {ErrorCode::DiskFull,
            Tr::tr("The disk is full, so nothing was saved to %1. Free some space and try again.").arg(path)};
}

const QStringList &databaseFileSuffixes()
{
    static const QStringList suffixes{"-journal", "-wal", "-shm", ""};
    return suffixes;
}

struct Database::Connection {
    QString name = QUuid::createUuid().toString();
    QSqlDatabase handle = QSqlDatabase::addDatabase("QSQLITE", name);
    std::unordered_map<QString, QSqlQuery> prepared;
    std::optional<FileIdentity> file;
    /// SQLite's count of changes to the schema, as open() left it. A restore makes every table anew, and so raises it.
    std::optional<qint64> schemaVersion;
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
    auto opened = openAsItIs(path, busyTimeoutMs);
    REMI_TRY(opened);
    Database &database = **opened;
    try {
        database.exec("PRAGMA foreign_keys = ON");
        REMI_TRY(prepareSchema(database));
        database.m_connection->schemaVersion = database.value("PRAGMA schema_version").toLongLong();
    } catch (const StorageFault &fault) {
        return tl::unexpected(fault.error);
    }
    return opened;
}

Result<std::unique_ptr<Database>> Database::openAsItIs(const QString &path, int busyTimeoutMs)
{
    // An absolute path is always a file: SQLite gives "" and ":memory:" meanings that would lose scores.
    std::unique_ptr<Database> database(new Database(QDir::current().absoluteFilePath(path), busyTimeoutMs));
    try {
        database->connect();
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
    // Looking first means that a file which is swapped while it is being opened counts as replaced.
    const auto existing = identityOf(m_path);
    if (!handle.open())
        throw faultFor(handle.lastError(), m_path);
    m_connection->file = existing ? existing : identityOf(m_path);
    // With the rollback journal the data stays one file, and EXTRA makes a commit outlast a power cut.
    exec("PRAGMA synchronous = EXTRA");
}

/// A connection to a file that has been moved aside must not even read: it would take the journal of the file that
/// now has the name for its own, and delete it.
void Database::requireSameFile()
{
    const auto file = identityOf(m_path);
    if (!file)
        throw StorageFault{{ErrorCode::FileError, Tr::tr("The database %1 has been moved or deleted.").arg(m_path)}};
    if (m_replaced || file != m_connection->file)
        throwReplaced();
}

void Database::requireSameContents()
{
    const auto &known = m_connection->schemaVersion;
    if (known && *known != value("PRAGMA schema_version").toLongLong())
        throwReplaced();
}

void Database::throwReplaced()
{
    m_replaced = true;
    throw StorageFault{
        {ErrorCode::Conflict,
         Tr::tr("The database has just been restored or replaced, so nothing was saved. Check it and try again.")}};
}

QSqlQuery &Database::run(const QString &sql, const QVariantList &values)
{
    auto found = m_connection->prepared.find(sql);
    if (found == m_connection->prepared.end()) {
        QSqlQuery query(m_connection->handle);
        query.setForwardOnly(true);
        if (!query.prepare(sql))
            throw faultFor(query.lastError(), m_path);
        found = m_connection->prepared.emplace(sql, std::move(query)).first;
    }
    QSqlQuery &query = found->second;
    for (int index = 0; index < values.size(); ++index) {
        // Qt would bind a null QString as NULL.
        const bool nullText = values[index].typeId() == QMetaType::QString && values[index].toString().isNull();
        query.bindValue(index, nullText ? QVariant(QString("")) : values[index]);
    }
    errno = 0;
    if (!query.exec()) {
        const int systemError = errno;
        const QSqlError error = query.lastError();
        query.finish();
        throw faultFor(error, m_path, systemError);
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
        throw faultFor(query.lastError(), m_path);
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

Result<> Database::vacuumInto(const QString &path)
{
    try {
        requireSameFile();
        exec("VACUUM INTO ?", {path});
        return {};
    } catch (const StorageFault &fault) {
        return tl::unexpected(fault.error);
    }
}

void Database::throwDamaged(const QString &detail) const
{
    throw StorageFault{damagedFile(m_path, detail)};
}

// Delegating to the other constructor makes the destructor run if this one throws.
Database::Transaction::Transaction(Database &database, Access access, Patience patience) : Transaction(database)
{
    database.requireSameFile();
    if (pausingWritesOnThisThread > 0)
        patience = Patience::GiveUpAtOnce;
    if (std::exchange(database.m_patience, patience) != patience) {
        const int timeout = patience == Patience::Wait ? database.m_busyTimeoutMs : 0;
        // This pragma acts when it is compiled, so it cannot be kept among the prepared statements.
        QSqlQuery(database.m_connection->handle).exec("PRAGMA busy_timeout = " + QString::number(timeout));
    }
    // When its cache is full, SQLite writes to the file early, and locks readers out from then until the commit.
    if (access == Access::WriteWithPauses)
        QSqlQuery(database.m_connection->handle).exec("PRAGMA cache_spill = OFF");
    database.exec(access == Access::Read ? "BEGIN" : "BEGIN IMMEDIATE");
    m_open = true;
    m_pauses = access == Access::WriteWithPauses;
    pausingWritesOnThisThread += m_pauses ? 1 : 0;
    database.requireSameContents();
}

void Database::Transaction::commit()
{
    try {
        m_database.exec("COMMIT");
    } catch (const StorageFault &fault) {
        // Deleting the journal is what commits. The folder is synced after that, when there is no way back.
        if (fault.sqliteCode != ioErrorOnFolderSync)
            throw;
        m_database.m_unconfirmedCommit = true;
    }
    m_open = false;
}

Database::Transaction::~Transaction()
{
    pausingWritesOnThisThread -= m_pauses ? 1 : 0;
    // SQLite rolls back by itself after some faults, and then this fails harmlessly.
    if (m_open)
        QSqlQuery(m_database.m_connection->handle).exec("ROLLBACK");
}

} // namespace remi
