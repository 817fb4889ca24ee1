#pragma once

#include "app/viewmodels/shell/session.h"
#include "model/tournament/clock.h"

namespace remi {

/// Shows the clock of a tournament's current stage. It is stored, so it outlasts a restart, and is the same for the
/// director's page and the wall.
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

    void follow(const GameView &view);
    Q_INVOKABLE void toggle();

    [[nodiscard]] const StageClock &clock() const { return m_clock; }
    [[nodiscard]] bool isRunning() const { return m_tick.isActive(); }

signals:
    void changed();
    void started();

private:
    void read();
    void show();
    [[nodiscard]] qint64 now() const { return m_session.store().now().toSecsSinceEpoch(); }

    Session &m_session;
    /// This is the night's UUID.
    QString m_night;
    StageClock m_clock;
    int m_stage = 0;
    int m_minutes = 0;
    /// A sitting is started even where it has no time limit.
    bool m_isNeeded = false;
    QString m_time;
    QString m_caption;
    bool m_overdue = false;
    QTimer m_tick;
};

} // namespace remi
