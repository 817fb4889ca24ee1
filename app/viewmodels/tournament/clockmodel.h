#pragma once

#include "app/viewmodels/shell/session.h"
#include "model/tournament/clock.h"

namespace remi {

/// Shows the clock of a tournament's current stage. The clocks are kept among the preferences, so they outlast a
/// restart, are no part of the game, and are the same for the director's page and the wall.
class ClockModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The director's page and the wall have one")
    /// This is the time that is left, or after a plus sign the time that is over. It is empty if there is no clock.
    Q_PROPERTY(QString time MEMBER m_time NOTIFY changed)
    Q_PROPERTY(QString caption MEMBER m_caption NOTIFY changed)
    Q_PROPERTY(bool running READ isRunning NOTIFY changed)
    Q_PROPERTY(bool overdue MEMBER m_overdue NOTIFY changed)

public:
    ClockModel(Session &session, QObject *parent);

    /// A new stage's clock starts by itself if that of the stage before was running.
    void follow(const GameView &view);
    Q_INVOKABLE void toggle();

    [[nodiscard]] bool isRunning() const { return m_tick.isActive(); }

signals:
    void changed();

private:
    [[nodiscard]] std::optional<StageClock> kept(int stage) const;
    void keep(const StageClock &clock);
    void show();
    [[nodiscard]] qint64 now() const { return m_session.store().now().toSecsSinceEpoch(); }

    Session &m_session;
    QString m_preference;
    int m_stage = 0;
    int m_minutes = 0;
    QString m_time;
    QString m_caption;
    bool m_overdue = false;
    QTimer m_tick;
};

} // namespace remi
