#include "app/platform/runner.h"

#if QT_CONFIG(thread)
#include <QThread>
#endif

namespace remi {
namespace {

bool slicesAreForced = false;

class SliceRunner final : public Runner
{
public:
    explicit SliceRunner(LongWork work) : m_work(std::move(work)) {}

    bool advance() override
    {
        // Half a frame leaves the window time to draw between two slices.
        progress.runSlice(std::chrono::milliseconds(8));
        if (!m_task)
            m_task.emplace(m_work(progress));
        if (m_task->isDone())
            orThrow(m_task->result());
        return m_task->isDone();
    }

    int intervalMs() const override { return 0; }

private:
    LongWork m_work;
    std::optional<Task<>> m_task;
};

#if QT_CONFIG(thread)
class ThreadRunner final : public Runner
{
public:
    explicit ThreadRunner(LongWork work)
        : m_thread(QThread::create([this, work = std::move(work)] { orThrow(work(progress).result()); }))
    {
        m_thread->start();
    }

    ~ThreadRunner() override
    {
        progress.cancelled = true;
        m_thread->wait();
    }

    bool advance() override { return m_thread->isFinished(); }
    int intervalMs() const override { return 30; }

private:
    std::unique_ptr<QThread> m_thread;
};
#endif

} // namespace

std::unique_ptr<Runner> Runner::start(LongWork work)
{
#if QT_CONFIG(thread)
    if (!slicesAreForced)
        return std::make_unique<ThreadRunner>(std::move(work));
#endif
    return std::make_unique<SliceRunner>(std::move(work));
}

void Runner::forceSlices(bool forced)
{
    slicesAreForced = forced;
}

} // namespace remi
