#pragma once

#include "model/base/error.h"

#include <QByteArray>

#include <chrono>
#include <memory>
#include <optional>

namespace remi::live {

/// docs/phones.md states these.
struct Limits {
    int bodyBytes = 4096;
    int headerBytes = 16 * 1024;
    /// Below the 1,024 open files that a process may have by default.
    int connections = 900;
    int connectionsPerAddress = 32;
    int requestsPerSecond = 30;
    int requestsAtOnce = 120;
    /// For a connection to deliver a whole request, however it trickles.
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
    /// The query's `seen`: the tag of the state that the phone has.
    QByteArray seen;
    /// The query has `everyone`: a tournament's whole standings are wanted.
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

    /// Asked before a body is read.
    [[nodiscard]] virtual bool admits(const QByteArray &path) const = 0;
    /// With no answer, the request is held until there is news.
    [[nodiscard]] virtual std::optional<Response> answer(const Request &request) = 0;
};

struct Endpoint {
    QString address;
    /// 0 picks a free one.
    int port = 0;
};

/// An HTTP server that does its work only when it is asked to, on one thread.
class HttpServer
{
public:
    [[nodiscard]] static Result<std::unique_ptr<HttpServer>> listen(const Endpoint &endpoint, const Limits &limits);
    /// False in a build without libmicrohttpd.
    [[nodiscard]] static bool isBuiltIn();
    virtual ~HttpServer() = default;

    [[nodiscard]] virtual int port() const = 0;
    /// Returns when it has done some work, or after `wait`.
    virtual void serve(Site &site, std::chrono::milliseconds wait) = 0;
    /// Puts the held requests to the site again.
    virtual void announce(Site &site) = 0;
};

} // namespace remi::live
