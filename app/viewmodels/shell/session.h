#pragma once

#include "app/service/games.h"
#include "app/service/scratch.h"
#include "app/viewmodels/shell/navigator.h"

#include <QObject>
#include <QSet>
#include <QTimer>
#include <QtQml/qqmlregistration.h>

namespace remi {

/// What all pages share: the database, the preferences, the navigator, and the one message on show.
class Session : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The application has it")
    Q_PROPERTY(QString notice MEMBER m_notice NOTIFY noticeChanged)
    Q_PROPERTY(bool noticeIsError MEMBER m_noticeIsError NOTIFY noticeChanged)
    /// The text of the notice's button; empty without one.
    Q_PROPERTY(QString noticeAction MEMBER m_noticeAction NOTIFY noticeChanged)

public:
    explicit Session(QString path, QObject *parent = nullptr);

    [[nodiscard]] Result<> open();
    /// Writes the preferences that could not be written because the database was locked. After any other fault a
    /// preference is not tried again, and holds until Remi closes.
    void storePreferences(Patience patience);
    [[nodiscard]] Navigator *navigator() { return &m_navigator; }
    [[nodiscard]] Store &store() { return *m_store; }
    /// While phones are writing, their entries must not wait for the usual look.
    void watchClosely(bool closely);
    [[nodiscard]] const QString &path() const { return m_path; }

    [[nodiscard]] QString preference(const QString &name) const
    {
        return m_overruled.value(name, m_preferences.value(name));
    }
    /// Holds until it is set or Remi closes, and is not stored.
    void overrulePreference(const QString &name, const QString &value) { m_overruled[name] = value; }
    void setPreference(const QString &name, const QString &value);

    /// Whether `result` holds a value. If not, its error goes on show.
    template <typename T>
    bool accept(const Result<T> &result)
    {
        if (!result)
            showError(result.error());
        return result.has_value();
    }

    void showError(const Error &error);
    void showNotice(const QString &text, const QString &actionName = {}, std::function<void()> action = {});
    Q_INVOKABLE void dismissNotice() { showNotice({}); }
    Q_INVOKABLE void actOnNotice();
    /// The answer to copyRequested().
    Q_INVOKABLE void copyFile(const QString &path, const QUrl &target);

signals:
    /// The database is open, for the first time or after a restore.
    void opened();
    void noticeChanged();
    void preferencesChanged();
    /// The data has changed, and not through the page on show.
    void dataChanged();
    /// Another program has restored the database. Nothing can be read or written until open() is called again.
    void restoredElsewhere();
    void restoreRequested(const QString &backupPath);
    /// The page on show has changed its game.
    void gameChanged(const remi::GameView &view);
    void wallRequested(const remi::GameView &view);
    /// On Android a saved file must be handed to a place that the user picks.
    void copyRequested(const QString &path, const QString &name);
    void shareRequested(qint64 game);

private:
    void lookForOutsideChanges();

    QString m_path;
    std::optional<Store> m_store;
    Preferences m_preferences;
    Preferences m_overruled;
    QSet<QString> m_unstored;
    std::optional<qint64> m_changeMark;
    QTimer m_watch;
    QString m_notice;
    bool m_noticeIsError = false;
    QString m_noticeAction;
    std::function<void()> m_action;
    Navigator m_navigator{*this};
};

} // namespace remi
