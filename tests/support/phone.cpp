#include "tests/support/phone.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace remi::test {

QJsonObject HttpReply::json() const
{
    return QJsonDocument::fromJson(body).object();
}

QString HttpReply::verdict() const
{
    if (status == 200)
        return json().value("outcome").toString("ok");
    return (QString::number(status) + ' ' + json().value("error")["code"].toString()).trimmed();
}

Wire::Wire(const QUrl &url, int from)
{
    if (url.host() != "127.0.0.1")
        qFatal("Tests connect on loopback only");
    m_socket.bind(QHostAddress("127.0.0." + QString::number(from)));
    m_socket.connectToHost(QHostAddress::LocalHost, url.port());
    m_socket.waitForConnected();
}

Wire &Wire::say(const QByteArray &bytes)
{
    if (m_socket.state() == QAbstractSocket::ConnectedState) {
        m_socket.write(bytes);
        m_socket.flush();
    }
    return *this;
}

HttpReply Wire::hear(int patienceMs)
{
    static const QRegularExpression length("Content-Length: ([0-9]+)");
    QByteArray heard;
    while (m_socket.bytesAvailable() > 0 || (m_socket.isValid() && m_socket.waitForReadyRead(patienceMs))) {
        heard += m_socket.readAll();
        const qsizetype end = heard.indexOf("\r\n\r\n");
        if (end >= 0 && heard.size() - end - 4 >= length.match(heard.left(end)).captured(1).toInt())
            return {heard.mid(9, 3).toInt(), heard.left(end), heard.mid(end + 4)};
    }
    return {};
}

bool Wire::isClosedWithin(int ms)
{
    return m_socket.state() == QAbstractSocket::UnconnectedState || m_socket.waitForDisconnected(ms);
}

Phone::Phone(const QString &address, int number) : url(address), number(number) {}

QByteArray Phone::head(const QByteArray &method, const QByteArray &route) const
{
    return method + ' ' + url.path().toLatin1() + route +
           " HTTP/1.1\r\nHost: 127.0.0.1\r\nRemi-Phone: " + QByteArray::number(number).rightJustified(32, 'a') + "\r\n";
}

HttpReply Phone::get(const QByteArray &route) const
{
    return Wire(url, number).say(head("GET", route) + "\r\n").hear();
}

HttpReply Phone::post(const QByteArray &route, const QJsonObject &body) const
{
    const QByteArray json = QJsonDocument(body).toJson();
    return Wire(url, number)
        .say(head("POST", route) + "Content-Length: " + QByteArray::number(json.size()) + "\r\n\r\n" + json)
        .hear();
}

QString Phone::sit(int seat) const
{
    return post("seat", {{"game", state()["game"]}, {"seat", seat}}).verdict();
}

QJsonObject Phone::entry(int round, const QString &typed) const
{
    const auto field = [](const QString &text) { return QJsonObject{{text.contains(' ') ? "cards" : "sum", text}}; };
    const QJsonObject last = field(typed.section('/', -1));
    return {{"game", state()["game"]},
            {"round", round},
            {"fields", QJsonObject{{"melded", field(typed.section('/', 0, 0))}, {"hand", last}, {"points", last}}}};
}

} // namespace remi::test
