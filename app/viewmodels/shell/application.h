#pragma once

#include "app/viewmodels/settings/settingsmodel.h"
#include "app/viewmodels/shell/job.h"
#include "app/viewmodels/tournament/wallmodel.h"

namespace remi {

/// The root of the view models: it opens the database, backs it up, and restores it.
class Application : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("main() makes it")
    Q_PROPERTY(remi::Session *session READ session CONSTANT)
    Q_PROPERTY(remi::SettingsModel *settings READ settings CONSTANT)
    Q_PROPERTY(remi::Sharing *sharing READ sharing CONSTANT)
    Q_PROPERTY(remi::WallModel *wall READ wall CONSTANT)
    Q_PROPERTY(remi::Navigator *navigator READ navigator CONSTANT)
    /// Why the database cannot be opened. It is empty while it is open.
    Q_PROPERTY(QString fault READ fault NOTIFY faultChanged)
    /// The path of the newest good backup. It is empty unless the database is damaged.
    Q_PROPERTY(QString rescue MEMBER m_rescue NOTIFY faultChanged)

public:
    Application(const QString &databasePath, Platform &platform);
    ~Application() override;

    /// Opens the database, and the game that was on show last.
    Q_INVOKABLE void start();
    /// Stores what is half typed, since the app may be ended with no further warning.
    Q_INVOKABLE void suspend();
    Q_INVOKABLE void restore(const QString &backupPath) { restoreFrom(backupPath, backupPath); }

    [[nodiscard]] Session *session() { return &m_session; }
    [[nodiscard]] SettingsModel *settings() { return &m_settings; }
    [[nodiscard]] Sharing *sharing() { return &m_sharing; }
    [[nodiscard]] WallModel *wall() { return &m_wall; }
    [[nodiscard]] Navigator *navigator() { return m_session.navigator(); }
    [[nodiscard]] PageModel *current() { return navigator()->current(); }
    [[nodiscard]] QString fault() const { return m_fault; }
    [[nodiscard]] bool keepsScreenAwake();

signals:
    void faultChanged();
    void languageChanged();

private:
    void restorePicked(const File &backup);
    void restoreFrom(const QString &path, const QString &shownName);
    void followScreenNeed();
    void startAfterRestore(const QString &notice);
    void backUpQuietly();
    void followLanguage();

    Session m_session;
    SettingsModel m_settings{m_session};
    Sharing m_sharing{m_session};
    WallModel m_wall{m_session, m_sharing};
    bool m_hasOpened = false;
    QString m_fault;
    QString m_rescue;
    Job m_backup{m_session, nullptr};
    QTimer m_backupTimer;
};

} // namespace remi
