#include "app/service/backups.h"

#include "database/gamequeries.h"
#include "database/pendingfile.h"
#include "database/schema.h"
#include "database/scratchstore.h"
#include "database/snapshot.h"
#include "model/base/words.h"

#include <QDir>
#include <QTemporaryDir>

#include <filesystem>

namespace remi {
namespace {

constexpr const char *backedUpPreference = "last-game-backed-up";
const QString dailyName = "'remi-'yyyy-MM-dd'.db'";
const QString replacedMark = ".replaced-";
const QString replacedTime = "yyyyMMdd-HHmmss";

/// Makes an error about a temporary copy name the original instead, since that is the file which the user knows.
tl::unexpected<Error> aboutOriginal(Error error, const QString &copy, const QString &original)
{
    if (error.code != ErrorCode::DiskFull && error.code != ErrorCode::FileError)
        error.message.replace(copy, original);
    return tl::unexpected(error);
}

/// Opens a copy of `original`, which migrates it, and checks it page by page.
Result<> checkCopy(const QString &copy, const QString &original)
{
    const auto checked = Database::open(copy).and_then(
        [](const std::unique_ptr<Database> &database) { return checkIntegrity(*database); });
    return checked ? checked : aboutOriginal(checked.error(), copy, original);
}

/// Copies a backup, migrates and checks the copy, and returns its path. The backup itself is only read.
Result<QString> checkedCopy(const QString &path, const QTemporaryDir &folder)
{
    if (!folder.isValid())
        return cannotWrite(QDir::tempPath(), folder.errorString());
    const QString copy = folder.filePath("copy.db");
    // A database that was put aside after a crash is only whole together with its journal.
    for (const QString &suffix : databaseFileSuffixes()) {
        if (!suffix.isEmpty() && !QFile::exists(path + suffix))
            continue;
        PendingFile file(copy + suffix);
        REMI_TRY(file.create());
        REMI_TRY(file.appendFile(path + suffix));
        // A temporary copy need not outlast a power cut, so it is not synced.
        REMI_TRY(moveFile(file.temporaryPath(), file.target()));
    }
    if (QFileInfo(copy).size() == 0)
        return fail(ErrorCode::DatabaseForeign, Tr::tr("%1 is empty.").arg(path));
    REMI_TRY(checkCopy(copy, path));
    return copy;
}

Result<> takeCheckedSnapshot(Store &store, PendingFile &file)
{
    REMI_TRY(takeSnapshot(store.db(), file));
    return checkCopy(file.temporaryPath(), store.db().path());
}

/// Lists the automatic backups, newest first, and leaves out other files that the user has put in the folder.
QStringList automaticBackups(const QString &databasePath)
{
    QStringList paths;
    const QDir folder(backupFolder(databasePath));
    for (const QString &name : folder.entryList(QDir::Files, QDir::Name | QDir::Reversed)) {
        if (QDate::fromString(name, dailyName).isValid())
            paths << folder.filePath(name);
    }
    return paths;
}

/// An earlier backup that is damaged, or cannot be compared, is no reason to go without a new one.
bool repeatsBackup(const PendingFile &snapshot, const QString &earlier)
{
    const auto same = Database::openAsItIs(snapshot.temporaryPath()).and_then([&](const auto &database) {
        return holdsTheSameRecords(*database, earlier);
    });
    return same && *same && checkedCopy(earlier, QTemporaryDir());
}

} // namespace

Result<> checkNotTheDatabase(const QString &databasePath, const QString &path)
{
    // SQLite names the journal after the file that a link leads to. It need not exist at this moment.
    const QString database = resolvedPath(databasePath);
    const QString chosen = resolvedPath(path);
    std::error_code missing;
    if (chosen == database || std::filesystem::equivalent(QFile::encodeName(chosen).toStdString(),
                                                          QFile::encodeName(database).toStdString(), missing))
        return fail(ErrorCode::BadFile, Tr::tr("%1 is the database itself. Choose another file.").arg(path));
    for (const QString &suffix : databaseFileSuffixes()) {
        // Some file systems ignore the case of a name.
        if (!suffix.isEmpty() && chosen.compare(database + suffix, Qt::CaseInsensitive) == 0)
            return fail(ErrorCode::BadFile,
                        Tr::tr("%1 is the name of the database's journal. Choose another file.").arg(path));
    }
    return {};
}

Result<> backUp(Store &store, const QString &path)
{
    REMI_TRY(checkNotTheDatabase(store.db().path(), path));
    PendingFile file(path);
    REMI_TRY(takeCheckedSnapshot(store, file));
    return file.publish();
}

Result<> markBackedUp(Store &store)
{
    return store.db().write([&]() -> Result<> {
        storePreference(store.db(), backedUpPreference, QString::number(highestGameId(store.db())));
        return {};
    });
}

Result<int> gamesSinceBackup(Store &store)
{
    return store.db().read([&]() -> Result<int> {
        return countGamesAfter(store.db(), loadPreferences(store.db()).value(backedUpPreference).toLongLong());
    });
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
    const bool renewing = QFileInfo::exists(today);
    if (!*hasGames || (renewing && QFileInfo(today).lastModified() > QFileInfo(database).lastModified()))
        return {};
    if (!folder.exists() && folder.mkpath("."))
        REMI_TRY(syncFolderOf(folder.path()));

    PendingFile file(today);
    REMI_TRY(takeCheckedSnapshot(store, file));
    // The file's time does not show whether a day had changes, since merely opening a game stores a preference.
    const QStringList earlier = automaticBackups(database);
    if (!renewing && !earlier.isEmpty() && repeatsBackup(file, earlier.first()))
        return {};
    REMI_TRY(file.publish());
    for (const QString &old : automaticBackups(database).mid(automaticBackupsKept)) {
        if (old != today)
            QFile::remove(old);
    }
    return {};
}

std::optional<QString> newestGoodBackup(const QString &databasePath)
{
    for (const QString &path : automaticBackups(databasePath)) {
        if (checkedCopy(path, QTemporaryDir()))
            return path;
    }
    return std::nullopt;
}

std::vector<KeptCopy> keptCopies(const QString &databasePath)
{
    std::vector<KeptCopy> copies;
    for (const QString &path : automaticBackups(databasePath))
        copies.push_back({path, QDate::fromString(QFileInfo(path).fileName(), dailyName).startOfDay()});
    const QFileInfo database(databasePath);
    const QString start = database.fileName() + replacedMark;
    const auto isACompanion = [](const QString &name) {
        return std::ranges::any_of(databaseFileSuffixes(),
                                   [&](const QString &suffix) { return !suffix.isEmpty() && name.endsWith(suffix); });
    };
    for (const QString &name : database.dir().entryList(QDir::Files, QDir::Name | QDir::Reversed)) {
        const QDateTime time = QDateTime::fromString(name.mid(start.size(), replacedTime.size()), replacedTime);
        if (name.startsWith(start) && time.isValid() && !isACompanion(name))
            copies.push_back({database.dir().filePath(name), time, true});
    }
    std::ranges::stable_sort(copies, std::greater{}, &KeptCopy::time);
    return copies;
}

Result<RestoreLoss> lossOfRestore(Store &store, const QString &backupPath)
{
    REMI_TRY(checkNotTheDatabase(store.db().path(), backupPath));
    const QTemporaryDir folder;
    const auto backup =
        checkedCopy(backupPath, folder).and_then([](const QString &copy) { return Database::open(copy); });
    REMI_TRY(backup);
    const auto theirs = (*backup)->read([&]() -> Result<Inventory> { return inventoryOf(**backup); });
    const auto mine = store.db().read([&]() -> Result<Inventory> { return inventoryOf(store.db()); });
    REMI_TRY(theirs);
    REMI_TRY(mine);
    const auto lacking = [&](QSet<QString> Inventory::*kind) { return countOf((*mine).*kind - (*theirs).*kind); };
    const int games = lacking(&Inventory::games);
    return RestoreLoss{games, lacking(&Inventory::revisions) - games, lacking(&Inventory::payments),
                       lacking(&Inventory::leagues), lacking(&Inventory::houseRules)};
}

Result<Replacement> restoreBackup(const QString &databasePath, const QString &backupPath, const QDateTime &now,
                                  int busyTimeoutMs)
{
    REMI_TRY(checkNotTheDatabase(databasePath, backupPath));
    const QTemporaryDir folder;
    const auto copy = checkedCopy(backupPath, folder);
    REMI_TRY(copy);
    const auto replaced =
        replaceDatabase(databasePath, *copy, replacedMark + now.toString(replacedTime), busyTimeoutMs);
    return replaced ? replaced : aboutOriginal(replaced.error(), *copy, backupPath);
}

} // namespace remi
