#pragma once

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace remi::test {

/// JSON written with single quotes, which need no escapes in C++.
inline QJsonValue json(const QByteArray &text)
{
    return QJsonDocument::fromJson('[' + QByteArray(text).replace('\'', '"') + ']').array().at(0);
}

/// Runs the real remi-cli on a database of its own.
struct Terminal {
    struct Run {
        int status = 0;
        QString out;
        QString err;
    };

    [[nodiscard]] Run run(const QStringList &words) const
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("REMI_DB", path);
        environment.insert("LC_MONETARY", "nb_NO");
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(folder.path());
        process.start(QCoreApplication::applicationDirPath() + "/remi-cli", words);
        process.waitForFinished(-1);
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
                QString::fromUtf8(process.readAllStandardOutput()), QString::fromUtf8(process.readAllStandardError())};
    }

    [[nodiscard]] Run text(const QString &line) const { return run(QProcess::splitCommand(line)); }

    /// The command's JSON.
    QJsonValue operator()(const QString &line) const { return parsed(text(line + " --json")); }

    /// "1 unknown-player": the exit status and the error's code, provided that standard error says why.
    [[nodiscard]] QString refusal(const QString &line) const
    {
        const Run result = text("--json " + line);
        const QJsonValue error = parsed(result)["error"];
        const bool explained = result.err.contains(error["message"].toString("?"));
        return QString::number(result.status) + ' ' + (explained ? error["code"].toString() : "unexplained");
    }

    static QJsonValue parsed(const Run &result)
    {
        return QJsonDocument::fromJson('[' + result.out.toUtf8() + ']').array().at(0);
    }

    QTemporaryDir folder;
    QString path = folder.filePath("remi.db");
};

} // namespace remi::test
