#pragma once

#include <QObject>

#include <optional>

namespace remi {

/// Keeps the screen from going dark. Where the system has no way to ask for that, it does nothing.
class ScreenKeeper : public QObject
{
public:
    void setAwake(bool awake);

private:
    void tellSystem();

    bool m_awake = false;
    bool m_asking = false;
    std::optional<quint32> m_cookie;
};

} // namespace remi
