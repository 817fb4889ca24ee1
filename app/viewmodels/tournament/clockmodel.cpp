#include "app/viewmodels/tournament/clockmodel.h"

#include "app/service/directing.h"
#include "model/base/words.h"

namespace remi {

ClockModel::ClockModel(Session &session, QObject *parent) : QObject(parent), m_session(session)
{
    // A timer of a whole second would now and then skip a figure.
    m_tick.setInterval(250);
    connect(&m_tick, &QTimer::timeout, this, &ClockModel::show);
    connect(&session, &Session::clockChanged, this, &ClockModel::read);
    connect(&session, &Session::dataChanged, this, &ClockModel::read);
}

void ClockModel::follow(const GameView &view)
{
    m_night = view.game.uuid;
    m_stage = lastStage(view.game);
    m_minutes = view.state.finished() ? 0 : view.game.settings.club.minutes.value_or(0);
    m_isNeeded = m_minutes > 0 || view.game.mode() == Mode::Sittings;
    read();
}

void ClockModel::toggle()
{
    if (!m_session.accept(toggleClock(m_session.store(), m_night, m_stage)))
        return;
    m_session.makeWritesDurable();
    emit m_session.clockChanged();
}

void ClockModel::read()
{
    // While the database cannot be read, the clock goes on as it was.
    const bool hadStarted = m_clock.hasStarted();
    if (m_isNeeded)
        m_clock = viewClock(m_session.store(), m_night, m_stage).value_or(m_clock);
    show();
    if (m_clock.hasStarted() && !hadStarted)
        emit started();
}

void ClockModel::show()
{
    if (m_minutes == 0 && m_time.isEmpty())
        return;
    const bool runs = m_minutes > 0 && m_clock.running;
    const qint64 left = qint64{60} * m_minutes - m_clock.usedAt(now());
    const QString time = m_minutes == 0 ? QString()
                                        : QString("%1%2:%3")
                                              .arg(left < 0 ? "+" : "")
                                              .arg(std::abs(left) / 60, 2, 10, QChar('0'))
                                              .arg(std::abs(left) % 60, 2, 10, QChar('0'));
    const QString caption = !m_clock.hasStarted()
                                ? Tr::tr("Not started")
                                : (left < 0 ? Tr::tr("over %1 min") : Tr::tr("left of %1 min")).arg(m_minutes);
    if (time == m_time && caption == m_caption && runs == isRunning())
        return;
    m_time = time;
    m_caption = caption;
    m_overdue = m_minutes > 0 && left < 0;
    if (!runs)
        m_tick.stop();
    else if (!isRunning())
        m_tick.start();
    emit changed();
}

} // namespace remi
