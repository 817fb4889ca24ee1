#pragma once

#include <QByteArray>
#include <QHash>

#include <chrono>

namespace remi::live {

/// Lets each address make a burst of requests, and after that a fixed number each second.
class RateLimit
{
public:
    using Time = std::chrono::steady_clock::time_point;

    RateLimit(int perSecond, int atOnce)
        : m_cost(std::chrono::microseconds(std::chrono::seconds(1)) / perSecond), m_credit(m_cost * atOnce)
    {
    }

    [[nodiscard]] bool allows(const QByteArray &address, Time now)
    {
        const Time paidUp = std::max(m_paidUp.value(address, now), now) + m_cost;
        if (paidUp - now > m_credit)
            return false;
        m_paidUp[address] = paidUp;
        return true;
    }

    void forgetTheQuiet(Time now)
    {
        m_paidUp.removeIf([&](const QHash<QByteArray, Time>::iterator &item) { return item.value() <= now; });
    }

private:
    std::chrono::microseconds m_cost;
    std::chrono::microseconds m_credit;
    /// The time from which each address may make a whole burst of requests again.
    QHash<QByteArray, Time> m_paidUp;
};

} // namespace remi::live
