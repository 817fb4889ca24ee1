#include "app/viewmodels/shell/job.h"

namespace remi {
namespace {

constexpr int pollIntervalMs = 30;

} // namespace

Job::Job(Session &session, QObject *parent) : QObject(parent), m_session(session)
{
    connect(&m_poll, &QTimer::timeout, this, &Job::poll);
}

void Job::stop()
{
    m_poll.stop();
    cancel();
    if (m_thread)
        m_thread->wait();
    m_thread.reset();
}

void Job::launch(const std::function<void(Progress &)> &work, std::function<void()> done)
{
    stop();
    m_progress.cancelled = false;
    m_progress.fraction = 0;
    m_done = std::move(done);
    m_thread.reset(QThread::create([this, work] { work(m_progress); }));
    m_thread->start();
    m_poll.start(pollIntervalMs);
    emit changed();
}

void Job::poll()
{
    const bool finished = m_thread->isFinished();
    if (finished)
        stop();
    emit changed();
    if (finished)
        std::exchange(m_done, {})();
}

} // namespace remi
