#pragma once

#include <QJsonObject>
#include <QNetworkAccessManager>
#include <QProcess>

namespace remi::test {

/// ChromeDriver, on loopback.
class WebDriver
{
    Q_DISABLE_COPY_MOVE(WebDriver)

public:
    WebDriver();
    ~WebDriver();

    /// The reply's value, which holds an `error` on failure. The app's window goes on meanwhile.
    QJsonValue call(const QByteArray &method, const QString &route, const QJsonObject &body = {});

private:
    QProcess m_process;
    QNetworkAccessManager m_network;
    QString m_url;
};

/// A real Chromium at a phone's size, with storage of its own. It knows elements by their id.
class Browser
{
    Q_DISABLE_COPY_MOVE(Browser)

public:
    static constexpr int patienceMs = 20'000;

    Browser(WebDriver &driver, const QString &url);
    ~Browser();

    void open(const QString &url) { command("url", {{"url", url}}); }
    void reload() { command("refresh"); }
    void goBack() { command("back"); }
    void setOnline(bool online);
    void emulate(QSize size, bool dark);
    /// The ids are separated by '|'. It waits for each to appear.
    void tap(const QString &ids);
    /// Two taps on one spot, wherever the second lands.
    void doubleTap(const QString &id, int gapMs);
    /// On a physical keyboard; '>' is Enter and '<' is Backspace.
    void type(const QString &keys);
    /// Waits for the element to read as `text`.
    void expect(const QString &id, const QString &text);
    /// Sends a command of Chromium's DevTools protocol.
    void devTools(const QString &method, const QJsonObject &parameters);
    /// On the keypad; '>' is Next or Send, and '<' is Delete.
    void punch(const QString &keys);
    [[nodiscard]] QString read(const QString &id);
    [[nodiscard]] QJsonValue evaluate(const QString &expression);
    /// Script errors, and breaches of the content security policy.
    [[nodiscard]] QStringList complaints();
    /// Saves a picture, if $REMI_SHOTS names a folder.
    void look(const QString &name);

private:
    QJsonValue command(const QString &route, const QJsonObject &body = {});

    WebDriver &m_driver;
    QString m_session;
};

} // namespace remi::test
