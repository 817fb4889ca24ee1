#include "app/service/backups.h"

#include "app/service/files.h"
#include "database/gamequeries.h"
#include "database/schema.h"
#include "model/words.h"

#include <QDir>
#include <QTemporaryDir>

namespace remi {
namespace {

Result<> checkMade(const QTemporaryDir &folder)
{
    if (!folder.isValid())
        return fail(ErrorCode::FileError,
                    Tr::tr("%1 cannot be written: %2.").arg(QDir::tempPath(), folder.errorString()));
    return {};
}

/// A copy that has been opened, and so migrated, and checked page by page. The original is not touched.
Result<QString> checkedCopy(const QString &path, const QTemporaryDir &folder)
{
    const QString copy = folder.filePath("copy.db");
    REMI_TRY(copyWholeFile(path, copy));
    if (QFileInfo(copy).size() == 0)
        return fail(ErrorCode::DatabaseForeign, Tr::tr("%1 is empty.").arg(path));
    auto checked = Database::open(copy).and_then(
        [](const std::unique_ptr<Database> &database) { return checkIntegrity(*database); });
    if (!checked)
        return fail(checked.error().code, checked.error().message.replace(copy, path));
    return copy;
}

QStringList automaticBackups(const QString &databasePath)
{
    QStringList paths;
    for (const QFileInfo &file :
         QDir(backupFolder(databasePath)).entryInfoList({"remi-*.db"}, QDir::Files, QDir::Name | QDir::Reversed))
        paths << file.filePath();
    return paths;
}

} // namespace

Result<> checkNotTheDatabase(const QString &databasePath, const QString &path)
{
    if (QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(databasePath))
        return fail(ErrorCode::BadFile, Tr::tr("%1 is the database itself. Choose another file.").arg(path));
    return {};
}

Result<> backUp(Store &store, const QString &path)
{
    REMI_TRY(checkNotTheDatabase(store.db().path(), path));
    const QTemporaryDir folder;
    REMI_TRY(checkMade(folder));
    const QString snapshot = folder.filePath("snapshot.db");
    REMI_TRY(store.db().snapshotInto(snapshot));
    return checkedCopy(snapshot, folder).and_then([&](const QString &copy) { return copyWholeFile(copy, path); });
}

QString backupFolder(const QString &databasePath)
{
    return databasePath + ".backups";
}

Result<> backUpIfDue(Store &store)
{
    const QString database = store.db().path();
    const QDir folder(backupFolder(database));
    const QString today = folder.filePath("remi-" + store.now().date().toString(Qt::ISODate) + ".db");
    const auto hasGames =
        store.db().read([&]() -> Result<bool> { return !findGames(store.db(), {.limit = 1}).empty(); });
    REMI_TRY(hasGames);
    // The day's backup is renewed when there is something new, so that it ends up holding the whole evening.
    if (!*hasGames ||
        (QFileInfo::exists(today) && QFileInfo(today).lastModified() > QFileInfo(database).lastModified()))
        return {};
    folder.mkpath(".");
    REMI_TRY(backUp(store, today));
    for (const QString &old : automaticBackups(database).mid(automaticBackupsKept)) {
        if (old != today)
            QFile::remove(old);
    }
    return {};
}

std::optional<QString> newestGoodBackup(const QString &databasePath)
{
    for (const QString &path : automaticBackups(databasePath)) {
        if (const QTemporaryDir folder; folder.isValid() && checkedCopy(path, folder))
            return path;
    }
    return std::nullopt;
}

Result<QString> restoreBackup(const QString &databasePath, const QString &backupPath, const QDateTime &now)
{
    REMI_TRY(checkNotTheDatabase(databasePath, backupPath));
    const QTemporaryDir folder;
    REMI_TRY(checkMade(folder));
    const auto copy = checkedCopy(backupPath, folder);
    REMI_TRY(copy);
    if (!QFileInfo::exists(databasePath))
        return copyWholeFile(*copy, databasePath).map([] { return QString(); });

    QString kept = databasePath + ".replaced-" + now.toString("yyyyMMdd-HHmmss");
    while (QFileInfo::exists(kept))
        kept += '+';
    const auto replace = [&]() -> Result<QString> {
        REMI_TRY(copyWholeFile(databasePath, kept));
        // The old file's journal would be played into the new one.
        QFile::rename(databasePath + "-journal", kept + "-journal");
        REMI_TRY(copyWholeFile(*copy, databasePath));
        return kept;
    };
    // A sound database is held locked meanwhile, so that no other writer's round falls between the two copies.
    const auto current = Database::open(databasePath);
    if (current)
        return (*current)->write(replace);
    return current.error().code == ErrorCode::DatabaseLocked ? tl::unexpected(current.error()) : replace();
}

} // namespace remi
