#pragma once

#include "app/platform/runner.h"
#include "app/viewmodels/shell/session.h"

namespace remi {

/// Runs a page's long work, one task at a time and on a database connection of its own, and shows QML its progress.
class Job : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A page has it")
    Q_PROPERTY(bool running READ isRunning NOTIFY runningChanged)
    Q_PROPERTY(double fraction READ fraction NOTIFY progressed)

public:
    Job(Session &session, QObject *parent);

    /// `work` takes a Store and a Progress, and gives a Task, or a Result if it is one step. It may run on another
    /// thread, so it must capture only values. `done` gets the Result on this thread. Earlier work is cancelled, and
    /// its result is dropped.
    template <typename Work, typename Done>
    void start(const Work &work, const Done &done)
    {
        using Value = typename std::invoke_result_t<Work, Store &, Progress &>::value_type;
        const auto outcome = std::make_shared<std::optional<Result<Value>>>();
        launch(
            [work, outcome, path = m_session.path()](Progress &progress) -> Task<> {
                Task<Value> task = withStore<Value>(path, work, progress);
                co_await task.end();
                outcome->emplace(task.result());
            },
            [done, outcome] { done(**outcome); });
    }

    Q_INVOKABLE void cancel();
    /// Cancels the work, waits until it has let go of the database, and drops its result.
    void stop();

    [[nodiscard]] bool isRunning() const { return m_runner != nullptr; }
    [[nodiscard]] double fraction() const { return m_runner && !m_next ? m_runner->progress.fraction.load() : 0; }

signals:
    /// This is not sent as work goes on, since a QML Timer that is bound to `running` would start again each time.
    void runningChanged();
    void progressed();

private:
    template <typename Value, typename Work>
    static Task<Value> withStore(const QString &path, const Work &work, Progress &progress)
    {
        progress.stopIfCancelled();
        Store store = orThrow(openStore(path));
        if constexpr (std::is_same_v<decltype(work(store, progress)), Task<Value>>)
            co_return co_await work(store, progress);
        else
            co_return orThrow(work(store, progress));
    }

    void launch(LongWork work, std::function<void()> done);
    void runNext();
    void advance();

    Session &m_session;
    std::unique_ptr<Runner> m_runner;
    /// The work that starts as soon as the cancelled work in m_runner has ended.
    LongWork m_next;
    std::function<void()> m_done;
    QTimer m_timer;
};

} // namespace remi
