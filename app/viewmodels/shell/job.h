#pragma once

#include "app/service/progress.h"
#include "app/viewmodels/shell/session.h"

#include <QThread>

namespace remi {

/// Long work on a thread and a connection of its own, so that the window never waits for it.
class Job : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A page has it")
    Q_PROPERTY(bool running READ isRunning NOTIFY changed)
    Q_PROPERTY(double fraction READ fraction NOTIFY changed)

public:
    Job(Session &session, QObject *parent);
    ~Job() override { stop(); }

    /// `work` takes a Store and a Progress, and gives a Result. It must hold only values. `done` gets that
    /// Result on this thread, unless other work has been started since.
    template <typename Work, typename Done>
    void start(const Work &work, const Done &done)
    {
        using Outcome = std::invoke_result_t<Work, Store &, Progress &>;
        const auto outcome = std::make_shared<std::optional<Outcome>>();
        launch(
            [work, outcome, path = m_session.path()](Progress &progress) {
                auto store = openStore(path);
                outcome->emplace(store ? work(*store, progress) : Outcome(tl::unexpected(store.error())));
            },
            [done, outcome] { done(**outcome); });
    }

    Q_INVOKABLE void cancel() { m_progress.cancelled = true; }
    /// Cancels, waits, and drops the result.
    void stop();

    [[nodiscard]] bool isRunning() const { return m_thread != nullptr; }
    [[nodiscard]] double fraction() const { return m_progress.fraction; }

signals:
    void changed();

private:
    void launch(const std::function<void(Progress &)> &work, std::function<void()> done);
    void poll();

    Session &m_session;
    Progress m_progress;
    std::unique_ptr<QThread> m_thread;
    std::function<void()> m_done;
    QTimer m_poll;
};

} // namespace remi
