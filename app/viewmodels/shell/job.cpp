#include "app/viewmodels/shell/job.h"

namespace remi {

Job::Job(Session &session, QObject *parent) : QObject(parent), m_session(session)
{
    connect(&m_timer, &QTimer::timeout, this, &Job::advance);
}

void Job::cancel()
{
    if (m_runner)
        m_runner->progress.cancelled = true;
    if (m_next) {
        m_next = [work = m_next](Progress &progress) {
            progress.cancelled = true;
            return work(progress);
        };
    }
}

void Job::stop()
{
    m_timer.stop();
    m_next = {};
    m_runner.reset();
    emit runningChanged();
    emit progressed();
}

void Job::launch(LongWork work, std::function<void()> done)
{
    cancel();
    m_next = std::move(work);
    m_done = std::move(done);
    if (!m_runner) {
        runNext();
        emit runningChanged();
    }
    emit progressed();
}

void Job::runNext()
{
    m_runner = Runner::start(std::exchange(m_next, {}));
    m_timer.start(m_runner->intervalMs());
}

void Job::advance()
{
    if (!m_runner->advance()) {
        emit progressed();
    } else if (m_next) {
        runNext();
    } else {
        const auto done = std::exchange(m_done, {});
        stop();
        done();
    }
}

} // namespace remi
