#include "app/live/http.h"
#include "app/live/pagefiles.h"
#include "app/live/ratelimit.h"
#include "model/base/words.h"

#include <QHostAddress>

#include <cerrno>
#include <map>
#include <microhttpd.h>
#include <netinet/in.h>
#include <poll.h>

namespace remi::live {
namespace {

using Steady = std::chrono::steady_clock;

// A refusal can be sent only once the whole body has been read. Past this length the connection is closed instead.
constexpr qsizetype mostBytesDrained = 64LL * 1024;

const std::pair<const char *, const char *> guardHeaders[]{
    {"Content-Security-Policy",
     "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none'; "
     "form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"},
    {"X-Content-Type-Options", "nosniff"},
    {"Referrer-Policy", "no-referrer"},
};

struct Connection {
    /// When the connection was opened, was last answered, or had its request put on hold.
    Steady::time_point since = Steady::now();
    std::optional<Request> request;
    qsizetype bodyBytes = 0;
    bool held = false;
    /// The answer to a request that was on hold, until the library comes to send it.
    std::optional<Response> due;
};

QByteArray valueOf(MHD_Connection *connection, MHD_ValueKind kind, const char *name)
{
    return MHD_lookup_connection_value(connection, kind, name);
}

QByteArray addressOf(MHD_Connection *connection)
{
    return QHostAddress(MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr)
        .toString()
        .toLatin1();
}

int socketOf(MHD_Connection *connection)
{
    return MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
}

MHD_Result reply(MHD_Connection *connection, Response response)
{
    if (response.status == NotFound && valueOf(connection, MHD_HEADER_KIND, "Accept").contains("text/html"))
        response = oldAddressPage();
    MHD_Response *message = MHD_create_response_from_buffer(
        response.body.size(), const_cast<char *>(response.body.constData()), MHD_RESPMEM_MUST_COPY);
    if (!message)
        return MHD_NO;
    for (const auto &[name, value] : guardHeaders)
        MHD_add_response_header(message, name, value);
    // Icons are kept, since the page asks for them as it goes and may be offline by then.
    MHD_add_response_header(message, "Cache-Control",
                            response.type.startsWith("image/") ? "private, max-age=86400" : "no-store");
    if (!response.type.isEmpty())
        MHD_add_response_header(message, "Content-Type", response.type.constData());
    if (!response.location.isEmpty())
        MHD_add_response_header(message, "Location", response.location.constData());
    if (response.status == TooOften || response.status == Unavailable)
        MHD_add_response_header(message, "Retry-After", "1");
    const MHD_Result queued = MHD_queue_response(connection, response.status, message);
    MHD_destroy_response(message);
    return queued;
}

class MicroServer : public HttpServer
{
    Q_DISABLE_COPY_MOVE(MicroServer)

public:
    explicit MicroServer(const Limits &limits)
        : m_limits(limits), m_rate(limits.requestsPerSecond, limits.requestsAtOnce)
    {
    }

    ~MicroServer() override
    {
        if (!m_daemon)
            return;
        for (auto &[handle, connection] : m_connections)
            release(handle, connection, {Unavailable});
        m_site = nullptr;
        MHD_run(m_daemon);
        MHD_stop_daemon(m_daemon);
    }

    bool start(const QHostAddress &address, int port)
    {
        sockaddr_in place{.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(address.toIPv4Address())}};
        // The library's own limit would leave newcomers waiting, so it is above ours, which turns them away.
        m_daemon = MHD_start_daemon(MHD_USE_AUTO | MHD_ALLOW_SUSPEND_RESUME, port, onAccept, this, onRequest, this,
                                    MHD_OPTION_SOCK_ADDR, &place, MHD_OPTION_CONNECTION_LIMIT,
                                    unsigned(m_limits.connections + 16), MHD_OPTION_PER_IP_CONNECTION_LIMIT,
                                    unsigned(m_limits.connectionsPerAddress), MHD_OPTION_CONNECTION_MEMORY_LIMIT,
                                    size_t(m_limits.headerBytes), MHD_OPTION_NOTIFY_CONNECTION, onConnection, this,
                                    MHD_OPTION_NOTIFY_COMPLETED, onCompleted, this, MHD_OPTION_END);
        return m_daemon != nullptr;
    }

    int port() const override { return MHD_get_daemon_info(m_daemon, MHD_DAEMON_INFO_BIND_PORT)->port; }

    void serve(Site &site, std::chrono::milliseconds wait) override
    {
        m_site = &site;
        MHD_run_wait(m_daemon, static_cast<int>(wait.count()));
        if (const Steady::time_point now = Steady::now(); now - m_swept >= wait)
            sweep(now);
    }

    void announce(Site &site) override
    {
        for (auto &[handle, connection] : m_connections) {
            if (const auto response = connection.held ? site.answer(*connection.request) : std::nullopt)
                release(handle, connection, *response);
        }
    }

private:
    static MicroServer &self(void *server) { return *static_cast<MicroServer *>(server); }

    static MHD_Result onAccept(void *server, const sockaddr * /*address*/, socklen_t /*length*/)
    {
        return std::ssize(self(server).m_connections) < self(server).m_limits.connections ? MHD_YES : MHD_NO;
    }

    static void onConnection(void *server, MHD_Connection *handle, void ** /*context*/,
                             MHD_ConnectionNotificationCode code)
    {
        if (code == MHD_CONNECTION_NOTIFY_STARTED)
            self(server).m_connections[handle] = {};
        else
            self(server).m_connections.erase(handle);
    }

    static void onCompleted(void *server, MHD_Connection *handle, void ** /*context*/,
                            MHD_RequestTerminationCode /*why*/)
    {
        if (const auto found = self(server).m_connections.find(handle); found != self(server).m_connections.end())
            found->second = {};
    }

    /// The library calls this for the headers, for each piece of the body, at the end, and again after a hold.
    static MHD_Result onRequest(void *server, MHD_Connection *handle, const char *path, const char *method,
                                const char * /*version*/, const char *piece, size_t *size, void ** /*context*/)
    {
        Connection &connection = self(server).m_connections[handle];
        if (!self(server).m_site)
            return reply(handle, {Unavailable});
        if (!connection.request)
            return self(server).begin(handle, connection, {method, path});
        if (*size == 0)
            return self(server).finish(handle, connection);
        connection.bodyBytes += static_cast<qsizetype>(*size);
        if (connection.bodyBytes <= self(server).m_limits.bodyBytes)
            connection.request->body.append(piece, static_cast<qsizetype>(*size));
        *size = 0;
        return connection.bodyBytes <= mostBytesDrained ? MHD_YES : MHD_NO;
    }

    MHD_Result begin(MHD_Connection *handle, Connection &connection, Request request)
    {
        if (!m_rate.allows(addressOf(handle), Steady::now()))
            return reply(handle, {TooOften});
        if (!m_site->admits(request.path))
            return reply(handle, {NotFound});
        if (valueOf(handle, MHD_HEADER_KIND, "Content-Length").toDouble() > m_limits.bodyBytes)
            return reply(handle, {TooLarge});
        request.phone = valueOf(handle, MHD_HEADER_KIND, "Remi-Phone");
        request.seen = valueOf(handle, MHD_GET_ARGUMENT_KIND, "seen");
        request.everyone = !valueOf(handle, MHD_GET_ARGUMENT_KIND, "everyone").isEmpty();
        connection.request = std::move(request);
        return MHD_YES;
    }

    MHD_Result finish(MHD_Connection *handle, Connection &connection)
    {
        if (connection.bodyBytes > m_limits.bodyBytes)
            return reply(handle, {TooLarge});
        if (const auto response = connection.due ? connection.due : m_site->answer(*connection.request))
            return reply(handle, *response);
        connection.held = true;
        connection.since = Steady::now();
        MHD_suspend_connection(handle);
        return MHD_YES;
    }

    static void release(MHD_Connection *handle, Connection &connection, const Response &response)
    {
        if (!std::exchange(connection.held, false))
            return;
        connection.due = response;
        connection.since = Steady::now();
        MHD_resume_connection(handle);
    }

    void sweep(Steady::time_point now)
    {
        m_swept = now;
        m_rate.forgetTheQuiet(now);
        releaseTheDropped();
        for (auto &[handle, connection] : m_connections) {
            if (connection.held && now - connection.since > m_limits.hold)
                release(handle, connection, {NoNews});
            else if (!connection.held && now - connection.since > m_limits.idle)
                shutdown(socketOf(handle), SHUT_RDWR);
        }
    }

    /// The library does not watch a connection that is on hold, so it never notices that the phone has hung up.
    void releaseTheDropped()
    {
        std::vector<MHD_Connection *> held;
        std::vector<pollfd> sockets;
        for (const auto &[handle, connection] : m_connections) {
            if (!connection.held)
                continue;
            held.push_back(handle);
            sockets.push_back({.fd = socketOf(handle), .events = POLLRDHUP, .revents = 0});
        }
        if (poll(sockets.data(), sockets.size(), 0) <= 0)
            return;
        for (size_t index = 0; index < held.size(); ++index) {
            if (sockets[index].revents != 0)
                release(held[index], m_connections[held[index]], {NoNews});
        }
    }

    Limits m_limits;
    RateLimit m_rate;
    MHD_Daemon *m_daemon = nullptr;
    Site *m_site = nullptr;
    std::map<MHD_Connection *, Connection> m_connections;
    Steady::time_point m_swept;
};

} // namespace

Result<std::unique_ptr<HttpServer>> HttpServer::listen(const Endpoint &endpoint, const Limits &limits)
{
    auto server = std::make_unique<MicroServer>(limits);
    if (!server->start(QHostAddress(endpoint.address), endpoint.port)) {
        const QString cause = qt_error_string(errno);
        return fail(ErrorCode::CannotListen, Tr::tr("Remi cannot listen on %1: %2.")
                                                 .arg(endpoint.address + ':' + QString::number(endpoint.port), cause));
    }
    return server;
}

} // namespace remi::live
