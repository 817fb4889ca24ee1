#pragma once

#include "tests/support/terminal.h"

namespace remi::test {

/// The real `remi-cli serve`, on loopback.
class Server
{
    Q_DISABLE_COPY_MOVE(Server)

public:
    explicit Server(const Terminal &cli, const QString &words = "serve 1") : m_database(cli.path) { start(words); }
    ~Server() { kill(); }

    void start(const QString &words = "serve 1")
    {
        process.start(QCoreApplication::applicationDirPath() + "/remi-cli",
                      words.split(' ') << "--db" << m_database << "--listen" << "127.0.0.1:0");
        process.waitForReadyRead();
        url = QJsonDocument::fromJson(process.readLine())["url"].toString();
    }

    void kill()
    {
        process.kill();
        process.waitForFinished();
    }

    /// All that it has written to standard error so far.
    [[nodiscard]] QString printed() { return m_printed += QString::fromUtf8(process.readAllStandardError()); }

    QProcess process;
    QString url;

private:
    QString m_database;
    QString m_printed;
};

} // namespace remi::test
