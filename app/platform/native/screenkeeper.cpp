#include "app/platform/native/screenkeeper.h"

#include "model/base/words.h"

#ifdef QT_DBUS_LIB
#include <QDBusConnection>
#include <QDBusPendingReply>
#elif defined(Q_OS_ANDROID)
#include <QFuture>
#include <QJniObject>
#endif

namespace remi {

void ScreenKeeper::setAwake(bool awake)
{
    if (std::exchange(m_awake, awake) != awake)
        tellSystem();
}

#ifdef QT_DBUS_LIB

void ScreenKeeper::tellSystem()
{
    const auto call = [](const QString &method, const QVariantList &arguments) {
        const QString service = "org.freedesktop.ScreenSaver";
        QDBusMessage message = QDBusMessage::createMethodCall(service, "/org/freedesktop/ScreenSaver", service, method);
        message.setArguments(arguments);
        return QDBusConnection::sessionBus().asyncCall(message);
    };
    if (!m_awake && m_cookie)
        call("UnInhibit", {*std::exchange(m_cookie, std::nullopt)});
    if (!m_awake || m_cookie || std::exchange(m_asking, true))
        return;

    auto *watcher = new QDBusPendingCallWatcher(call("Inhibit", {"Remi", Tr::tr("A game is being scored")}), this);
    connect(watcher, &QDBusPendingCallWatcher::finished, this, [this, watcher] {
        const QDBusPendingReply<quint32> reply = *watcher;
        watcher->deleteLater();
        m_asking = false;
        if (reply.isValid()) {
            m_cookie = reply.value();
            // The game may have ended while the answer was on its way.
            tellSystem();
        }
    });
}

#elif defined(Q_OS_ANDROID)

void ScreenKeeper::tellSystem()
{
    // Only Android's own main thread may change a window's flags.
    QNativeInterface::QAndroidApplication::runOnAndroidMainThread([awake = m_awake] {
        constexpr jint keepScreenOn = 128; // WindowManager.LayoutParams.FLAG_KEEP_SCREEN_ON
        const QJniObject activity = QNativeInterface::QAndroidApplication::context();
        const QJniObject window = activity.callObjectMethod("getWindow", "()Landroid/view/Window;");
        window.callMethod<void>(awake ? "addFlags" : "clearFlags", "(I)V", keepScreenOn);
    });
}

#else

void ScreenKeeper::tellSystem() {}

#endif

} // namespace remi
