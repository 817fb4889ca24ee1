#include "app/platform/browser/page.h"

#include <QCoreApplication>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>

#include <map>
#include <memory>

// glue/glue.js has the other end of both functions. They pass JSON, and need no header of Emscripten's, so that a
// desktop build can compile and lint this folder too.

/// The caller frees the answer.
extern "C" char *remiAskPage(const char *message);
/// The answer is valid until the next call.
extern "C" const char *remiHearPage(const char *message);

namespace remi::browser {
namespace {

struct Line {
    std::map<QString, std::function<QJsonValue(const QJsonObject &)>> listeners;
    std::map<int, std::function<void(const PageAnswer &)>> waiting;
    int lastTicket = 0;
    int lastParcel = 0;
};

Line &line()
{
    static Line theLine;
    return theLine;
}

QByteArray packed(const QJsonArray &message)
{
    return QJsonDocument(message).toJson(QJsonDocument::Compact);
}

QJsonValue send(const QJsonArray &message)
{
    const std::unique_ptr<char, void (*)(void *)> answer(remiAskPage(packed(message).constData()), std::free);
    return QJsonDocument::fromJson(answer.get())[0];
}

QJsonValue hear(const QString &event, const QJsonObject &detail)
{
    if (event != "answer")
        return line().listeners.contains(event) ? line().listeners[event](detail) : QJsonValue();
    const auto answer = line().waiting.extract(detail["ticket"].toInt()).mapped();
    const PageError error{detail["error"].toString(), detail["message"].toString()};
    const PageAnswer result = error.name.isEmpty() ? PageAnswer(detail["value"]) : tl::unexpected(error);
    // Qt carries out a deleteLater() only if it was called while Qt was delivering an event.
    QMetaObject::invokeMethod(QCoreApplication::instance(), [=] { answer(result); }, Qt::QueuedConnection);
    return {};
}

} // namespace

QJsonValue askPage(const QString &service, const QJsonObject &request)
{
    return send({service, request});
}

void askPageAndGoOn(const QString &service, const QJsonObject &request, std::function<void(const PageAnswer &)> answer)
{
    const int ticket = ++line().lastTicket;
    line().waiting[ticket] = std::move(answer);
    send({service, request, ticket});
}

void listenToPage(const QString &event, std::function<QJsonValue(const QJsonObject &)> listener)
{
    line().listeners[event] = std::move(listener);
}

Parcel::Parcel(const QByteArray &bytes) : m_path(QString("/tmp/parcel-%1").arg(++line().lastParcel))
{
    QFile file(m_path);
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) || file.write(bytes) != bytes.size())
        qFatal("The browser has no memory left for a file.");
}

Parcel::~Parcel()
{
    QFile::remove(m_path);
}

QByteArray Parcel::bytes() const
{
    QFile file(m_path);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("A file in memory has gone.");
    return file.readAll();
}

} // namespace remi::browser

const char *remiHearPage(const char *message)
{
    static QByteArray answer;
    const QJsonDocument heard = QJsonDocument::fromJson(message);
    answer = remi::browser::packed({remi::browser::hear(heard[0].toString(), heard[1].toObject())});
    return answer.constData();
}
