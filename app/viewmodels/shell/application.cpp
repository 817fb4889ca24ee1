#include "app/viewmodels/shell/application.h"

#include "app/exchange/reading.h"
#include "app/service/backups.h"
#include "app/service/files.h"
#include "app/service/language.h"
#include "app/viewmodels/devices/receivemodel.h"
#include "app/viewmodels/sharing/sharemodel.h"
#include "database/pendingfile.h"

#include <QPointer>
#include <QTemporaryDir>

namespace remi {
namespace {

constexpr int firstBackupMs = 10'000;
constexpr int laterBackupsMs = 20 * 60'000;

} // namespace

Application::Application(const QString &databasePath, Platform &platform) : m_session(databasePath, platform)
{
    connect(&m_session, &Session::shareRequested, this, [this](GameId game) {
        if (m_sharing.start(game))
            navigator()->push(new ShareModel(m_session, m_sharing));
    });
    // This is queued, since a restore deletes the page that asked for it.
    connect(&m_session, &Session::restoreRequested, this, &Application::restorePicked, Qt::QueuedConnection);
    connect(&m_session, &Session::restoredElsewhere, this, [this] {
        startAfterRestore(Tr::tr("The database was restored or replaced elsewhere. This is what it holds."));
    });
    platform.watchForArrivals(maxImportBytes, [this, alive = QPointer(this)](const Result<File> &file) {
        if (alive && current() && m_session.accept(file))
            navigator()->push(pageForArrival(m_session, *file));
    });
    connect(&m_backupTimer, &QTimer::timeout, this, &Application::backUpQuietly);
    connect(&m_session, &Session::dataChanged, this, [this] {
        if (current())
            current()->refresh();
        emit navigator()->refreshed();
    });
    connect(&m_session, &Session::preferencesChanged, this, &Application::followLanguage);
    // These are queued, so that the first frame does not wait for the system's answer.
    connect(&m_session, &Session::preferencesChanged, this, &Application::followScreenNeed, Qt::QueuedConnection);
    connect(&m_sharing, &Sharing::changed, this, &Application::followScreenNeed, Qt::QueuedConnection);
    connect(navigator(), &Navigator::screenNeedChanged, this, &Application::followScreenNeed, Qt::QueuedConnection);
}

Application::~Application()
{
    suspend();
    navigator()->close();
}

void Application::start()
{
    followLanguage();
    if (const auto opened = m_session.open(); !opened) {
        m_fault = opened.error().message;
        const bool lost =
            opened.error().code == ErrorCode::DatabaseDamaged || opened.error().code == ErrorCode::DatabaseForeign;
        m_rescue = lost ? newestGoodBackup(m_session.path()).value_or(QString()) : QString();
        emit faultChanged();
        navigator()->clear();
        return;
    }
    m_fault.clear();
    m_backupTimer.start(firstBackupMs);
    if (std::exchange(m_hasOpened, true))
        m_sharing.followRestore();
    else
        m_sharing.resume();
    navigator()->start();
}

void Application::followLanguage()
{
    const QString language = resolvedLanguage(m_session.preference(SettingsModel::languagePreference));
    if (language == currentLanguage())
        return;
    m_backup.stop();
    m_sharing.whilePaused([&] { useLanguage(language); });
    emit languageChanged();
    emit m_session.dataChanged();
}

void Application::backUpQuietly()
{
    m_backupTimer.start(laterBackupsMs);
    // A backup reads every page, so this is also where damage in a large file comes to light.
    m_backup.start([](Store &store, Progress &) { return backUpIfDue(store); },
                   [this](const Result<> &made) {
                       if (!made && made.error().code != ErrorCode::DatabaseLocked)
                           m_session.showError({made.error().code,
                                                Tr::tr("The automatic backup failed. %1").arg(made.error().message)});
                   });
}

void Application::restorePicked(const File &backup)
{
    // A database that was put aside after a crash is whole only together with the journal that lies beside it.
    if (!backup.path.isEmpty())
        return restore(backup.path);
    const QTemporaryDir folder;
    if (!folder.isValid())
        return m_session.showError(cannotWrite(QDir::tempPath(), folder.errorString()).value());
    const QString copy = folder.filePath("picked.db");
    if (m_session.accept(writeWholeFile(copy, backup.bytes)))
        restoreFrom(copy, backup.name);
}

void Application::restoreFrom(const QString &path, const QString &shownName)
{
    m_backup.stop();
    // What is half typed belongs in the copy that is kept.
    suspend();
    auto restored = restoreBackup(m_session.path(), path, QDateTime::currentDateTime());
    if (!restored)
        restored.error().message.replace(path, shownName);
    if (!m_session.accept(restored))
        return;
    QString notice = restored->kept.isEmpty()
                         ? Tr::tr("The backup is restored.")
                         : Tr::tr("The backup is restored. What it replaced is among the backups in Settings.");
    if (restored->unconfirmed)
        notice += ' ' + syncWarning();
    startAfterRestore({});
    if (!m_fault.isEmpty())
        return;
    // A file that was picked in a browser is a backup that does not lie with the games.
    if (path != shownName) {
        m_session.accept(markBackedUp(m_session.store()));
        emit m_session.dataChanged();
    }
    m_session.platform().makeDurable([=, this, alive = QPointer(this)](const Result<> &durable) {
        if (alive && m_session.accept(durable))
            m_session.showNotice(notice);
    });
}

/// Every page goes, since the ids and revisions that it holds may stand for other games in the restored database.
void Application::startAfterRestore(const QString &notice)
{
    m_backup.stop();
    m_wall.close();
    start();
    m_session.showNotice(notice);
}

void Application::suspend()
{
    if (current())
        current()->suspend();
    m_session.storePreferences(Patience::Wait);
    m_session.makeWritesDurable();
}

void Application::followScreenNeed()
{
    m_session.platform().keepScreenAwake(keepsScreenAwake());
}

bool Application::keepsScreenAwake()
{
    return m_settings.keepAwake() && (m_sharing.isOn() || navigator()->keepsScreenAwake());
}

} // namespace remi
