#include "app/service/store.h"

#include "model/base/words.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

#include <csignal>

namespace remi {

void prepareProcess()
{
    QCoreApplication::setApplicationName("remi");
    QCoreApplication::setApplicationVersion(REMI_VERSION);
#ifdef SIGXFSZ
    // Without this, a limit on file size kills the process, and the write cannot fail with a message.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
}

QString databasePath(const QString &chosen)
{
    if (!chosen.isEmpty())
        return chosen;
    if (const QString fromEnvironment = qEnvironmentVariable("REMI_DB"); !fromEnvironment.isEmpty())
        return fromEnvironment;
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation));
    folder.mkpath(".");
    return folder.filePath("remi.db");
}

Result<Store> openStore(const QString &path, int busyTimeoutMs)
{
    auto database = Database::open(path, busyTimeoutMs);
    REMI_TRY(database);
    return Store{std::move(*database), [] { return QDateTime::currentDateTime(); }};
}

QString takeSyncWarning(Store &store)
{
    return store.db().takeUnconfirmedCommit() ? syncWarning() : QString();
}

QString syncWarning()
{
    return Tr::tr(
        "The change is stored, but the disk did not confirm it, so a power cut could undo it. Check the disk.");
}

std::optional<qint64> outsideChangeMark(Store &store, Patience patience)
{
    const auto mark = store.db().read(
        [&]() -> Result<qint64> { return store.db().value("PRAGMA data_version").toLongLong(); }, patience);
    return mark ? std::optional(*mark) : std::nullopt;
}

} // namespace remi
