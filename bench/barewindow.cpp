// The least that a Qt Quick Material app can be: the yardstick for Remi's start-up. Takes a width and a height.

#include "app/platform/renderer.h"

#include <QGuiApplication>
#include <QQmlApplicationEngine>
#include <QQuickWindow>

int main(int argc, char **argv)
{
    const QGuiApplication application(argc, argv);
    remi::chooseRenderer();
    const QStringList words = QCoreApplication::arguments();
    QQmlApplicationEngine engine;
    engine.setInitialProperties({{"width", words.value(1).toInt()}, {"height", words.value(2).toInt()}});
    engine.load(QUrl("qrc:/qt/qml/Bare/Bare.qml"));
    const auto *window = qobject_cast<QQuickWindow *>(engine.rootObjects().value(0));
    if (!window)
        return 1;
    QObject::connect(
        window, &QQuickWindow::frameSwapped, window,
        [] {
            puts("Drawn.");
            fflush(stdout);
            QCoreApplication::exit();
        },
        Qt::QueuedConnection);
    return QGuiApplication::exec();
}
