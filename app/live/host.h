#pragma once

#include "app/live/http.h"
#include "app/service/sharing.h"

#include <QThread>

namespace remi::live {

/// The host has a thread and a connection of its own, and learns of changes from the database, so no phone can hold
/// up a save.
class Host : public PhoneHost
{
    Q_DISABLE_COPY_MOVE(Host)

public:
    /// With port 0 it tries the share's last port first, so that phones find it again.
    [[nodiscard]] static Result<std::unique_ptr<Host>> start(Store &store, Share share, const Endpoint &endpoint,
                                                             const Limits &limits = {});
    ~Host() override;

    [[nodiscard]] QStringList urls() const override;
    [[nodiscard]] const QString &key() const override { return m_key; }

private:
    Host(QString key, Endpoint endpoint) : m_key(std::move(key)), m_endpoint(std::move(endpoint)) {}

    QString m_key;
    Endpoint m_endpoint;
    std::unique_ptr<HttpServer> m_server;
    std::unique_ptr<QThread> m_thread;
};

/// Starts a host where $REMI_LISTEN says, and otherwise on every address of this machine.
[[nodiscard]] Result<std::unique_ptr<PhoneHost>> startUsualHost(Store &store, const Share &share);

} // namespace remi::live
