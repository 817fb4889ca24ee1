#include "app/viewmodels/tournament/clockmodel.h"

#include "model/base/words.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace remi {

ClockModel::ClockModel(Session &session, QObject *parent) : QObject(parent), m_session(session)
{
    // A timer of a whole second would now and then skip a figure.
    m_tick.setInterval(250);
    connect(&m_tick, &QTimer::timeout, this, &ClockModel::show);
    connect(&session, &Session::preferencesChanged, this, &ClockModel::show);
}

void ClockModel::follow(const GameView &view)
{
    m_preference = "clock-" + view.game.uuid;
    m_stage = lastStage(view.game);
    m_minutes = view.state.finished() ? 0 : view.game.settings.club.minutes.value_or(0);
    if (m_minutes > 0 && !kept(m_stage) && kept(m_stage - 1).value_or(StageClock()).running)
        keep({0, true, now()});
    show();
}

void ClockModel::toggle()
{
    keep(kept(m_stage).value_or(StageClock()).toggledAt(now()));
}

std::optional<StageClock> ClockModel::kept(int stage) const
{
    const QJsonDocument clocks = QJsonDocument::fromJson(m_session.preference(m_preference).toUtf8());
    const QJsonValue json = clocks[QString::number(stage)];
    if (!json.isObject())
        return std::nullopt;
    return StageClock{json["used"].toInteger(), json["running"].toBool(), json["since"].toInteger()};
}

void ClockModel::keep(const StageClock &clock)
{
    // The clock of the stage before is kept too, since Undo may go back to it.
    const QString before = QString::number(m_stage - 1);
    const QJsonObject clocks{
        {before, QJsonDocument::fromJson(m_session.preference(m_preference).toUtf8()).object().value(before)},
        {QString::number(m_stage),
         QJsonObject{{"used", clock.used}, {"running", clock.running}, {"since", clock.since}}}};
    m_session.setPreference(m_preference, QString::fromUtf8(QJsonDocument(clocks).toJson(QJsonDocument::Compact)));
}

void ClockModel::show()
{
    if (m_minutes == 0 && m_time.isEmpty())
        return;
    const StageClock clock = kept(m_stage).value_or(StageClock());
    const bool runs = m_minutes > 0 && clock.running;
    const qint64 left = qint64{60} * m_minutes - clock.usedAt(now());
    const QString time = m_minutes == 0 ? QString()
                                        : QString("%1%2:%3")
                                              .arg(left < 0 ? "+" : "")
                                              .arg(std::abs(left) / 60, 2, 10, QChar('0'))
                                              .arg(std::abs(left) % 60, 2, 10, QChar('0'));
    const QString caption = (left < 0 ? Tr::tr("over %1 min") : Tr::tr("left of %1 min")).arg(m_minutes);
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
