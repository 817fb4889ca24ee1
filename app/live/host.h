#pragma once

#include "app/live/http.h"
#include "app/service/sharing.h"

#include <QThread>

namespace remi::live {

/// Serves one shared game for as long as it lives. It has a thread and a connection of its own, and learns of
/// changes from the database, so no phone can hold up a save.
class Host
{
    Q_DISABLE_COPY_MOVE(Host)

public:
    /// With port 0 it tries the share's last port first, so that phones find it again.
    [[nodiscard]] static Result<std::unique_ptr<Host>> start(Store &store, Share share, const Endpoint &endpoint,
                                                             const Limits &limits = {});
    ~Host();

    /// The likeliest first. It changes when this machine changes its network.
    [[nodiscard]] QStringList urls() const;
    [[nodiscard]] const QString &key() const { return m_key; }

private:
    Host(QString key, Endpoint endpoint) : m_key(std::move(key)), m_endpoint(std::move(endpoint)) {}

    QString m_key;
    Endpoint m_endpoint;
    std::unique_ptr<HttpServer> m_server;
    std::unique_ptr<QThread> m_thread;
};

} // namespace remi::live
