#include "tests/support/suite.h"

#include <QGuiApplication>

int main(int argc, char **argv)
{
    // No display is needed. Set these two yourself to watch the tests play.
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qputenv("QT_QUICK_BACKEND", "software");
    }
    // The app would otherwise ask the developer's own desktop to stay awake.
    qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    qputenv("LANGUAGE", "en");
    qputenv("LC_ALL", "C.UTF-8");
    qputenv("REMI_LISTEN", "127.0.0.1:0");
    const QGuiApplication application(argc, argv);
    return remi::test::runSuites(QCoreApplication::arguments());
}
