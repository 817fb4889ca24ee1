#include "app/live/host.h"

#include "app/live/addresses.h"
#include "app/live/room.h"

namespace remi::live {
namespace {

// This port is tried first, so that one firewall rule serves every evening.
constexpr int usualPort = 8500;
constexpr std::chrono::milliseconds lookInterval{40};

Result<std::unique_ptr<HttpServer>> listenNear(const Endpoint &endpoint, int lastPort, const Limits &limits)
{
    const int wanted = lastPort == 0 && endpoint.address == everyAddress ? usualPort : lastPort;
    if (endpoint.port == 0 && wanted > 0) {
        if (auto server = HttpServer::listen({endpoint.address, wanted}, limits))
            return server;
    }
    return HttpServer::listen(endpoint, limits);
}

void serveUntilInterrupted(HttpServer &server, Room &room)
{
    auto looked = std::chrono::steady_clock::time_point();
    while (!QThread::currentThread()->isInterruptionRequested()) {
        if (const auto now = std::chrono::steady_clock::now(); now - looked >= lookInterval) {
            looked = now;
            room.catchUp(Patience::GiveUpAtOnce);
            if (room.takeNews())
                server.announce(room);
        }
        server.serve(room, lookInterval);
    }
    // If the share has ended, this is when the waiting phones learn it.
    room.catchUp(Patience::Wait);
    server.announce(room);
    server.serve(room, {});
}

} // namespace

Result<std::unique_ptr<Host>> Host::start(Store &store, Share share, const Endpoint &endpoint, const Limits &limits)
{
    auto server = listenNear(endpoint, share.port, limits);
    REMI_TRY(server);
    QSet<QString> stranded;
    if (std::exchange(share.port, (*server)->port()) != (*server)->port()) {
        const auto shared = viewShared(store, share.key);
        REMI_TRY(shared);
        stranded = {shared->phones.begin(), shared->phones.end()};
    }
    REMI_TRY(changeShare(store, share));

    std::unique_ptr<Host> host(new Host(share.key, {endpoint.address, share.port}));
    host->m_server = std::move(*server);
    host->m_thread.reset(
        QThread::create([&http = *host->m_server, path = store.db().path(), key = share.key, stranded] {
            Room room(path, key, stranded);
            serveUntilInterrupted(http, room);
        }));
    host->m_thread->start();
    return host;
}

Host::~Host()
{
    m_thread->requestInterruption();
    m_thread->wait();
}

QStringList Host::urls() const
{
    QStringList urls;
    for (const QString &address : reachableAddresses(m_endpoint.address))
        urls << QString("http://%1:%2/%3/").arg(address, QString::number(m_endpoint.port), m_key);
    return urls;
}

Result<std::unique_ptr<PhoneHost>> startUsualHost(Store &store, const Share &share)
{
    return endpointFrom({}).and_then([&](const Endpoint &endpoint) { return Host::start(store, share, endpoint); });
}

} // namespace remi::live
