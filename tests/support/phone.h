#pragma once

#include <QJsonObject>
#include <QTcpSocket>
#include <QUrl>

namespace remi::test {

struct HttpReply {
    /// 0 if the connection was closed with no answer.
    int status = 0;
    QByteArray head;
    QByteArray body;

    [[nodiscard]] QJsonObject json() const;
    /// The `outcome` of an entry, or the status with the error's code.
    [[nodiscard]] QString verdict() const;
};

/// A connection to a server on loopback, which says exactly what it is told to.
class Wire
{
public:
    /// It comes from 127.0.0.`from`.
    explicit Wire(const QUrl &url, int from = 1);

    Wire &say(const QByteArray &bytes);
    [[nodiscard]] HttpReply hear(int patienceMs = 5000);
    [[nodiscard]] bool isClosedWithin(int ms);

private:
    QTcpSocket m_socket;
};

/// Does over HTTP what the page does.
struct Phone {
    /// Each `number` has its own secret and its own address.
    Phone(const QString &address, int number);

    [[nodiscard]] QByteArray head(const QByteArray &method, const QByteArray &route) const;
    [[nodiscard]] HttpReply get(const QByteArray &route) const;
    [[nodiscard]] HttpReply post(const QByteArray &route, const QJsonObject &body) const;
    [[nodiscard]] QJsonValue state() const { return get("state").json().value("state"); }
    [[nodiscard]] QString sit(int seat) const;
    /// `typed` is "35", or "80/5" with melded points. Anything with a space in it is cards.
    [[nodiscard]] QJsonObject entry(int round, const QString &typed) const;
    [[nodiscard]] QString send(int round, const QString &typed) const
    {
        return post("entry", entry(round, typed)).verdict();
    }

    QUrl url;
    int number;
};

} // namespace remi::test
