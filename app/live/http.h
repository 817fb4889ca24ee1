#pragma once

#include "model/base/error.h"

#include <QByteArray>

#include <chrono>
#include <memory>
#include <optional>

namespace remi::live {

/// The limits that guard the server. docs/phones.md states them for users.
struct Limits {
    int bodyBytes = 4096;
    int headerBytes = 16 * 1024;
    /// This stays below the 1,024 open files that a process may have by default.
    int connections = 900;
    int connectionsPerAddress = 32;
    int requestsPerSecond = 30;
    int requestsAtOnce = 120;
    /// How long a connection has to deliver a whole request, however slowly it sends.
    std::chrono::milliseconds idle{10'000};
    /// How long a request for news is held before it is told that there is none.
    std::chrono::milliseconds hold{20'000};
};

enum Status {
    Ok = 200,
    NoNews = 204,
    MovedTo = 308,
    BadRequest = 400,
    Forbidden = 403,
    NotFound = 404,
    WrongMethod = 405,
    Refused = 409,
    TooLarge = 413,
    TooOften = 429,
    Unavailable = 503,
};

struct Request {
    QByteArray method;
    QByteArray path;
    /// The Remi-Phone header: the secret by which a phone holds its seat.
    QByteArray phone;
    /// The query's `seen`, which is the tag of the state that the phone already has.
    QByteArray seen;
    /// Whether the query has `everyone`, which asks for a tournament's whole standings.
    bool everyone = false;
    QByteArray body;
};

struct Response {
    Status status = Ok;
    QByteArray type;
    QByteArray body;
    QByteArray location;
};

class Site
{
public:
    virtual ~Site() = default;

    /// The server asks this before it reads the body of a request.
    [[nodiscard]] virtual bool admits(const QByteArray &path) const = 0;
    /// If this gives no answer, the request is held until there is news.
    [[nodiscard]] virtual std::optional<Response> answer(const Request &request) = 0;
};

struct Endpoint {
    QString address;
    /// With port 0, the system picks a free port.
    int port = 0;
};

/// An HTTP server that does its work only when it is asked to, on one thread.
class HttpServer
{
public:
    [[nodiscard]] static Result<std::unique_ptr<HttpServer>> listen(const Endpoint &endpoint, const Limits &limits);
    virtual ~HttpServer() = default;

    [[nodiscard]] virtual int port() const = 0;
    /// Returns when it has done some work, or after `wait`.
    virtual void serve(Site &site, std::chrono::milliseconds wait) = 0;
    /// Asks the site again for an answer to each request that is waiting for news.
    virtual void announce(Site &site) = 0;
};

} // namespace remi::live
