#pragma once

#include <QJsonObject>
#include <tl/expected.hpp>

#include <functional>

// The program's line to the web page around it. page/start.js lists the services, and tells of the events.

namespace remi::browser {

/// A JavaScript error, such as the "QuotaExceededError" of a full disk.
struct PageError {
    QString name;
    QString message;
};

using PageAnswer = tl::expected<QJsonValue, PageError>;

/// Calls a service that answers at once.
QJsonValue askPage(const QString &service, const QJsonObject &request = {});
/// Calls a service that gives a promise. `answer` is called later, from the browser's event loop.
void askPageAndGoOn(const QString &service, const QJsonObject &request, std::function<void(const PageAnswer &)> answer);
/// The page gets what `listener` returns.
void listenToPage(const QString &event, std::function<QJsonValue(const QJsonObject &)> listener);

/// A file in memory through which bytes pass to or from the page. It is removed with this object.
class Parcel
{
    Q_DISABLE_COPY_MOVE(Parcel)

public:
    explicit Parcel(const QByteArray &bytes = {});
    ~Parcel();

    [[nodiscard]] const QString &path() const { return m_path; }
    [[nodiscard]] QByteArray bytes() const;

private:
    QString m_path;
};

} // namespace remi::browser
