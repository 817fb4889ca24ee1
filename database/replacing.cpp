#include "database/replacing.h"

#include "database/pendingfile.h"
#include "database/schema.h"
#include "database/snapshot.h"
#include "model/base/words.h"

#include <QFileInfo>

namespace remi {
namespace {

bool meansUnreadable(const Error &error)
{
    return error.code == ErrorCode::DatabaseDamaged || error.code == ErrorCode::DatabaseForeign;
}

bool hasSoundPages(Database &database)
{
    try {
        // SQLite takes a file of one byte for an empty database.
        return QFileInfo(database.path()).size() != 1 && database.value("PRAGMA quick_check(1)").toString() == "ok";
    } catch (const StorageFault &fault) {
        if (meansUnreadable(fault.error))
            return false;
        throw;
    }
}

QString unusedName(QString path)
{
    while (std::ranges::any_of(databaseFileSuffixes(), [&](const QString &end) { return QFile::exists(path + end); }))
        path += '+';
    return path;
}

QString quotedName(QString name)
{
    return '"' + name.replace('"', "\"\"") + '"';
}

/// The file may be of any format, or another program's. Dropping its tables also changes SQLite's schema version,
/// which is how other connections learn of the restore.
void dropEverything(Database &database)
{
    QStringList statements;
    database.eachRow(
        "SELECT type, name FROM sqlite_master WHERE type IN ('table', 'view') "
        "AND name NOT GLOB 'sqlite_*' ORDER BY rowid",
        {}, [&](const Row &row) { statements << "DROP " + row.text(0) + " IF EXISTS " + quotedName(row.text(1)); });
    for (const QString &statement : std::as_const(statements))
        database.exec(statement);
}

Result<> copyRowsFrom(Database &database, const QString &source)
{
    // Attached inside the transaction, the source is only read, and so takes no part in the commit.
    database.exec("ATTACH ? AS source", {source});
    const auto columns = [&](const QString &table, const char *schema) {
        return database.value("SELECT count(*) FROM pragma_table_info(?, ?)", {table, schema}).toInt();
    };
    for (const QString &table : tableNames(database)) {
        if (columns(table, "source") != columns(table, "main"))
            return tl::unexpected(damagedFile(source, Tr::tr("the table %1 is missing or altered").arg(table)));
        database.exec(QString("INSERT INTO main.%1 SELECT * FROM source.%1").arg(table));
    }
    database.exec("DELETE FROM main.sqlite_sequence");
    database.exec("INSERT INTO main.sqlite_sequence SELECT * FROM source.sqlite_sequence");
    return {};
}

/// Moves aside a file that SQLite cannot read or rewrite. Its journal goes with it, since SQLite would play a
/// journal that stayed behind into the new file.
Result<Replacement> moveAsideAndReplace(const QString &path, const QString &source, const QString &keptSuffix)
{
    PendingFile fresh(path);
    REMI_TRY(fresh.create());
    REMI_TRY(fresh.appendFile(source));
    REMI_TRY(fresh.finish());

    const QString file = resolvedPath(path);
    const QString kept = unusedName((QFileInfo(path).isSymbolicLink() ? file : path) + keptSuffix);
    QStringList moved;
    Result<> outcome;
    for (const QString &suffix : databaseFileSuffixes()) {
        if (outcome && QFile::exists(file + suffix) && (outcome = moveFile(file + suffix, kept + suffix)))
            moved.prepend(suffix);
    }
    if (outcome)
        outcome = fresh.publish();
    if (fresh.isPublished())
        return Replacement{kept, !outcome};

    Error error = outcome.error();
    if (!std::ranges::all_of(moved, [&](const QString &end) { return moveFile(kept + end, file + end).has_value(); }))
        error.message += ' ' + Tr::tr("The damaged database is kept in %1.").arg(kept);
    return tl::unexpected(error);
}

} // namespace

Result<Replacement> replaceDatabase(const QString &path, const QString &source, const QString &keptSuffix,
                                    int busyTimeoutMs)
{
    const auto moveAside = [&] { return moveAsideAndReplace(path, source, keptSuffix); };
    const auto opened = Database::openAsItIs(path, busyTimeoutMs);
    if (!opened)
        return meansUnreadable(opened.error()) ? moveAside() : tl::unexpected(opened.error());

    // One lock covers the copy and the change, so no other writer's round can fall between them.
    Database &database = **opened;
    bool locked = false;
    std::optional<Result<Replacement>> movedAside;
    QString kept;
    const auto rewritten = database.write([&]() -> Result<> {
        locked = true;
        if (!hasSoundPages(database)) {
            movedAside = moveAside();
            // Returning an error keeps anything from being committed to the damaged file.
            return tl::unexpected(damagedFile(path, {}));
        }
        if (!tableNames(database).isEmpty()) {
            kept = unusedName(path + keptSuffix);
            REMI_TRY(keepCopyUnderLock(database, kept));
        }
        dropEverything(database);
        applyMigrations(database, 0);
        return copyRowsFrom(database, source);
    });
    if (rewritten)
        return Replacement{kept, database.takeUnconfirmedCommit()};
    if (movedAside)
        return *movedAside;
    if (!locked && meansUnreadable(rewritten.error()))
        return moveAside();
    if (!kept.isEmpty())
        QFile::remove(kept);
    return tl::unexpected(rewritten.error());
}

} // namespace remi
