#include "tests/qml/sharing/browser.h"

#include "tests/support/table.h"

#include <QEventLoop>
#include <QJsonArray>
#include <QJsonDocument>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QStandardPaths>
#include <QTcpServer>
#include <QTest>

#include <unistd.h>

namespace remi::test {

namespace {

/// Left to choose, ChromeDriver takes a port that is free on IPv6, and exits if it is busy on IPv4.
quint16 freeIpv4Port()
{
    QTcpServer probe;
    probe.listen(QHostAddress::LocalHost);
    return probe.serverPort();
}

} // namespace

WebDriver::WebDriver()
{
    m_network.setProxy(QNetworkProxy::NoProxy);
    m_process.setProcessChannelMode(QProcess::MergedChannels);
    QByteArray output;
    // Another program may take the port before ChromeDriver does.
    for (int attempt = 0; attempt < 5; ++attempt) {
        const QString port = QString::number(freeIpv4Port());
        m_url = "http://127.0.0.1:" + port;
        m_process.start("chromedriver", {"--port=" + port});
        while (m_process.waitForReadyRead()) {
            output += m_process.readAll();
            if (output.contains("started successfully"))
                return;
        }
        m_process.kill();
        m_process.waitForFinished();
    }
    qFatal("chromedriver, which `scripts/packages test` installs, did not start: %s\n%s",
           qPrintable(m_process.errorString()), output.constData());
}

WebDriver::~WebDriver()
{
    m_process.terminate();
    m_process.waitForFinished();
}

QJsonValue WebDriver::call(const QByteArray &method, const QString &route, const QJsonObject &body)
{
    QNetworkRequest request(m_url + route);
    request.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
    const std::unique_ptr<QNetworkReply> reply(
        m_network.sendCustomRequest(request, method, method == "POST" ? QJsonDocument(body).toJson() : QByteArray()));
    QEventLoop loop;
    QObject::connect(reply.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);
    loop.exec();
    return QJsonDocument::fromJson(reply->readAll())["value"];
}

Browser::Browser(WebDriver &driver, const QString &url) : m_driver(driver)
{
    QJsonArray flags{"--headless",
                     "--disable-gpu",
                     "--disable-quic",
                     "--no-first-run",
                     "--no-proxy-server",
                     "--disable-background-networking",
                     "--disable-component-update",
                     "--disable-sync",
                     "--disable-dev-shm-usage",
                     "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"};
    if (geteuid() == 0)
        flags << "--no-sandbox";
    const QJsonObject options{{"binary", QStandardPaths::findExecutable("chromium")}, {"args", flags}};
    const QJsonObject wanted{{"goog:chromeOptions", options},
                             {"goog:loggingPrefs", QJsonObject{{"browser", "SEVERE"}}}};
    const QJsonValue session =
        driver.call("POST", "/session", {{"capabilities", QJsonObject{{"alwaysMatch", wanted}}}});
    if (!session["sessionId"].isString())
        qFatal("Chromium did not start: %s", qPrintable(session["message"].toString()));
    m_session = "/session/" + session["sessionId"].toString();
    emulate({360, 640}, false);
    open(url);
}

Browser::~Browser()
{
    m_driver.call("DELETE", m_session);
}

QJsonValue Browser::command(const QString &route, const QJsonObject &body)
{
    return m_driver.call("POST", m_session + '/' + route, body);
}

void Browser::setOnline(bool online)
{
    const QJsonObject conditions{{"offline", !online}, {"latency", 0}, {"throughput", -1}};
    command("chromium/network_conditions", {{"network_conditions", conditions}});
}

void Browser::emulate(QSize size, bool dark)
{
    const QJsonObject screen{
        {"width", size.width()}, {"height", size.height()}, {"deviceScaleFactor", 1}, {"mobile", true}};
    const QJsonObject scheme{{"name", "prefers-color-scheme"}, {"value", dark ? "dark" : "light"}};
    devTools("Emulation.setDeviceMetricsOverride", screen);
    devTools("Emulation.setEmulatedMedia", {{"features", QJsonArray{scheme}}});
}

void Browser::devTools(const QString &method, const QJsonObject &parameters)
{
    const QJsonValue reply = command("goog/cdp/execute", {{"cmd", method}, {"params", parameters}});
    QVERIFY2(reply["error"].isUndefined(), qPrintable(reply["message"].toString()));
}

void Browser::doubleTap(const QString &id, int gapMs)
{
    const QJsonValue box = evaluate("document.getElementById('" + id + "').getBoundingClientRect().toJSON()");
    const QJsonObject move{{"type", "pointerMove"},
                           {"x", qRound(box["x"].toDouble() + box["width"].toDouble() / 2)},
                           {"y", qRound(box["y"].toDouble() + box["height"].toDouble() / 2)}};
    const QJsonObject down{{"type", "pointerDown"}, {"button", 0}};
    const QJsonObject up{{"type", "pointerUp"}, {"button", 0}};
    const QJsonArray steps{move, down, up, QJsonObject{{"type", "pause"}, {"duration", gapMs}}, down, up};
    command("actions",
            {{"actions", QJsonArray{QJsonObject{{"type", "pointer"}, {"id", "finger"}, {"actions", steps}}}}});
}

void Browser::type(const QString &keys)
{
    QJsonArray steps;
    for (const QChar key : keys) {
        // WebDriver names these two keys by characters for private use.
        const QString value = key == '>' ? QChar(0xE007) : key == '<' ? QChar(0xE003) : key;
        steps << QJsonObject{{"type", "keyDown"}, {"value", value}} << QJsonObject{{"type", "keyUp"}, {"value", value}};
    }
    command("actions", {{"actions", QJsonArray{QJsonObject{{"type", "key"}, {"id", "keys"}, {"actions", steps}}}}});
}

void Browser::expect(const QString &id, const QString &text)
{
    if (!QTest::currentTestFailed())
        QTRY_COMPARE_WITH_TIMEOUT(read(id), text, patienceMs);
}

void Browser::tap(const QString &ids)
{
    for (const QString &id : ids.split('|')) {
        const auto clicked = [&] {
            const QJsonObject found = command("element", {{"using", "css selector"}, {"value", '#' + id}}).toObject();
            return !found.contains("error") && command("element/" + found.begin()->toString() + "/click").isNull();
        };
        // Not qWaitFor, which tries once more after a success.
        for (const QDeadlineTimer patience(patienceMs); !QTest::currentTestFailed() && !clicked(); QTest::qWait(20)) {
            if (patience.hasExpired()) {
                look("missing");
                QFAIL(qPrintable(id + " is not on the page"));
            }
        }
    }
}

void Browser::punch(const QString &keys)
{
    static const QHash<QChar, QString> named{{'>', "advance"}, {'<', "erase"}, {'+', "plus"}, {'-', "minus"}};
    for (const QChar key : keys)
        tap(named.value(key, QString("key") + key));
}

QJsonValue Browser::evaluate(const QString &expression)
{
    return command("execute/sync", {{"script", "return " + expression}, {"args", QJsonArray()}});
}

QString Browser::read(const QString &id)
{
    return evaluate("document.getElementById('" + id + "')?.innerText").toString("(not on the page)").simplified();
}

QStringList Browser::complaints()
{
    QStringList messages;
    for (const QJsonValue &entry : command("se/log", {{"type", "browser"}}).toArray()) {
        if (entry["source"] != "network")
            messages << entry["message"].toString();
    }
    return messages;
}

void Browser::look(const QString &name)
{
    if (const QString folder = qEnvironmentVariable("REMI_SHOTS"); !folder.isEmpty()) {
        QTest::qWait(300);
        writeFile(folder + "/page-" + name + ".png",
                  QByteArray::fromBase64(m_driver.call("GET", m_session + "/screenshot").toString().toLatin1()));
    }
}

} // namespace remi::test
