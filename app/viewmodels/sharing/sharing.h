#pragma once

#include "app/viewmodels/shell/session.h"

namespace remi {

/// The one game that this window shares with phones. Sharing goes on whichever page is on show.
class Sharing : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The application has it")
    Q_PROPERTY(bool on READ isOn NOTIFY changed)
    /// A line such as "Sharing · 3 phones".
    Q_PROPERTY(QString status READ status NOTIFY changed)

public:
    explicit Sharing(Session &session);

    /// Shares this game in place of any other. If that fails, it shows why and returns false.
    bool start(GameId game);
    /// Goes on with what was being shared when Remi last ran, if that was this evening.
    void resume();
    /// Goes on sharing if the restored database has the same share, and otherwise stops.
    void followRestore();
    void stop();
    void refresh();
    /// Runs `work` while the server's thread is stopped. Phones come back by themselves.
    void whilePaused(const std::function<void()> &work);
    Q_INVOKABLE void openPage();

    [[nodiscard]] bool isOn() const { return m_host != nullptr; }
    /// It is null while no game is shared.
    [[nodiscard]] const SharedGame *shared() const { return isOn() && m_shared ? &*m_shared : nullptr; }
    [[nodiscard]] std::optional<GameId> game() const;
    [[nodiscard]] QString status() const;
    [[nodiscard]] const QStringList &urls() const { return m_urls; }
    [[nodiscard]] QString url() const { return m_urls.value(m_chosenUrl, m_urls.value(0)); }
    void chooseUrl(int index);

signals:
    void changed();

private:
    bool serve(const Share &share);
    void keepUp();

    Session &m_session;
    std::unique_ptr<PhoneHost> m_host;
    std::optional<SharedGame> m_shared;
    QStringList m_urls;
    int m_chosenUrl = 0;
    QTimer m_upkeep;
};

} // namespace remi
