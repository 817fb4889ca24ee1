#pragma once

#include "app/service/progress.h"
#include "database/database.h"

#include <exception>

namespace remi {

template <typename T>
struct TaskValue {
    std::optional<T> value;

    void return_value(T returned) { value.emplace(std::move(returned)); }
    T take() { return std::move(*value); }
};

template <>
struct TaskValue<void> {
    void return_void() {}
    void take() {}
};

/// Long work, written as a coroutine that awaits the checkpoints of a Progress. It starts when it is called, and
/// fails by throwing an Error. Awaiting it from another task gives its value, or throws its error on. Destroying a
/// paused task abandons it, which rolls back its transaction.
///
/// Whatever a task takes by reference must outlive it. GCC 12 miscompiles a `co_await` inside a condition, and a
/// lambda or braced list inside the awaited expression, so await in a plain statement and pass named variables.
template <typename T = void>
class [[nodiscard]] Task
{
public:
    using value_type = T;

    struct promise_type : TaskValue<T> {
        struct ResumeCaller : std::suspend_always {
            std::coroutine_handle<> await_suspend(std::coroutine_handle<promise_type> task) const noexcept
            {
                return task.promise().caller;
            }
        };

        Task get_return_object() { return Task(std::coroutine_handle<promise_type>::from_promise(*this)); }
        std::suspend_never initial_suspend() const { return {}; }
        ResumeCaller final_suspend() const noexcept { return {}; }
        void unhandled_exception() { thrown = std::current_exception(); }

        std::coroutine_handle<> caller = std::noop_coroutine();
        std::exception_ptr thrown;
    };

    struct End {
        std::coroutine_handle<promise_type> task;

        [[nodiscard]] bool await_ready() const { return task.done(); }
        void await_suspend(std::coroutine_handle<> caller) const { task.promise().caller = caller; }
        void await_resume() const {}
    };

    Task(Task &&other) noexcept : m_handle(std::exchange(other.m_handle, {})) {}
    ~Task()
    {
        if (m_handle)
            m_handle.destroy();
    }

    [[nodiscard]] bool isDone() const { return m_handle.done(); }
    /// Awaiting this waits for the task without throwing its error, which result() then gives.
    [[nodiscard]] End end() const { return {m_handle}; }

    /// The outcome of a task that is done. Unless its Progress is sliced, a task is done when the call returns.
    [[nodiscard]] Result<T> result()
    {
        Q_ASSERT(isDone());
        try {
            if constexpr (std::is_void_v<T>) {
                await_resume();
                return {};
            } else {
                return await_resume();
            }
        } catch (const Error &error) {
            return tl::unexpected(error);
        } catch (const StorageFault &fault) {
            return tl::unexpected(fault.error);
        }
    }

    [[nodiscard]] bool await_ready() const { return isDone(); }
    void await_suspend(std::coroutine_handle<> caller) const { end().await_suspend(caller); }
    T await_resume()
    {
        if (m_handle.promise().thrown)
            std::rethrow_exception(m_handle.promise().thrown);
        return m_handle.promise().take();
    }

private:
    explicit Task(std::coroutine_handle<promise_type> handle) : m_handle(handle) {}

    std::coroutine_handle<promise_type> m_handle;
};

} // namespace remi
