#pragma once

#include "app/platform/platform.h"
#include "app/service/gameview.h"
#include "app/service/scratch.h"
#include "app/service/sharing.h"
#include "app/viewmodels/shell/navigator.h"
#include "model/money/money.h"

#include <QObject>
#include <QSet>
#include <QTimer>
#include <QtQml/qqmlregistration.h>

namespace remi {

/// What all pages share: the database, the platform, the preferences, the navigator, and the one message on show.
class Session : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The application has it")
    Q_PROPERTY(QString notice MEMBER m_notice NOTIFY noticeChanged)
    Q_PROPERTY(bool noticeIsError MEMBER m_noticeIsError NOTIFY noticeChanged)
    /// The text of the notice's button. It is empty if the notice has no button.
    Q_PROPERTY(QString noticeAction MEMBER m_noticeAction NOTIFY noticeChanged)
    Q_PROPERTY(QString currency READ currency NOTIFY currencyChanged)

public:
    Session(QString path, Platform &platform);

    [[nodiscard]] Result<> open();
    /// Writes the preferences that could not be written because the database was locked. After any other fault a
    /// preference is not tried again, and holds until Remi closes.
    void storePreferences(Patience patience);
    /// Asks the platform to make durable whatever has been written since this was last called, and shows a failure.
    /// It runs by itself twice a second. Saving a round does not rely on it, but waits for an answer of its own.
    void makeWritesDurable();
    [[nodiscard]] Navigator *navigator() { return &m_navigator; }
    [[nodiscard]] Store &store() { return *m_store; }
    [[nodiscard]] Platform &platform() const { return m_platform; }
    /// Looks for changes by others more often, so that an entry from a phone shows at once.
    void watchClosely(bool closely);
    [[nodiscard]] const QString &path() const { return m_path; }

    [[nodiscard]] QString preference(const QString &name) const
    {
        return m_overruled.value(name, m_preferences.value(name));
    }
    /// Lists every rule set. If the house rules cannot be read, it shows why, and gives the built-in ones.
    [[nodiscard]] std::vector<RuleSet> ruleSets();
    [[nodiscard]] static QString currency() { return currentCurrency(); }
    /// A blank one means that of the region. It gives false for a refusal.
    Q_INVOKABLE bool chooseCurrency(const QString &typed);
    /// Whether anything is owed or has been paid. From then on the currency is stored, so that travel cannot change it.
    [[nodiscard]] bool usesMoney();
    /// Gives a preference a value that is not stored, and that holds until it is set or Remi closes.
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
    /// Says that a typed date is in the future, and offers to `use` it all the same while `context` lives.
    void askAboutFuture(QDate date, QObject *context, const std::function<void()> &use);
    Q_INVOKABLE void dismissNotice() { showNotice({}); }
    /// Dismisses a notice that offers something, such as Undo, since the user has gone on without it.
    Q_INVOKABLE void withdrawOffer();
    Q_INVOKABLE void actOnNotice();

    /// Asks the user for a file, and gives it to `use` unless `context` is gone by then. A fault goes on show.
    void pickFile(const FileRequest &request, QObject *context, const std::function<void(const File &)> &use);
    /// Does the same for the text that the user has copied.
    void readClipboard(QObject *context, const std::function<void(const QString &)> &use);
    /// Lets the user save or share the file, says how that went, and calls `saved` if it went well.
    void saveFile(const File &file, const std::function<void()> &saved = {});
    /// Passes a picture or a text on, for a chat, and says what to do next if it was only copied.
    void share(const File &file);

    /// These are the players of a set-up page that was left before its game began.
    QStringList unseatedNames;

    /// Starts serving a game to phones. It is empty in a build that cannot share.
    StartPhoneHost startPhoneHost;

signals:
    /// The database is open, for the first time or after a restore.
    void opened();
    void noticeChanged();
    void preferencesChanged();
    void currencyChanged();
    void clockChanged();
    /// The data has changed, and not through the page on show.
    void dataChanged();
    /// Another program has restored the database. Nothing can be read or written until open() is called again.
    void restoredElsewhere();
    void restoreRequested(const remi::File &backup);
    /// The page on show has changed its game.
    void gameChanged(const remi::GameView &view);
    void wallRequested(const remi::GameView &view);
    void shareRequested(qint64 game);

private:
    [[nodiscard]] Answer<Handover> reportOn(const File &file, const std::function<void()> &saved);
    void lookForOutsideChanges();
    void followCurrency();

    QString m_path;
    Platform &m_platform;
    std::optional<Store> m_store;
    Preferences m_preferences;
    Preferences m_overruled;
    /// The preferences that could not be written because the database was locked.
    QSet<QString> m_unstored;
    std::optional<qint64> m_changeMark;
    /// The count of own writes and the mark of outside changes when makeWritesDurable() last asked the platform.
    std::optional<std::pair<qint64, std::optional<qint64>>> m_askedDurable;
    QTimer m_watch;
    std::optional<QString> m_regionalCurrency;
    QString m_notice;
    bool m_noticeIsError = false;
    QString m_noticeAction;
    std::function<void()> m_action;
    Navigator m_navigator{*this};
};

} // namespace remi
