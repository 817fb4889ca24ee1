// The least that a Qt Quick app can be in a browser: the yardstick for Remi's start there.

#include "app/platform/browser/window.h"

#include <QGuiApplication>
#include <QQmlApplicationEngine>
#include <QQuickWindow>

int main(int argc, char **argv)
{
    static int argumentCount = argc;
    static const QGuiApplication application(argumentCount, argv);
    static QQmlApplicationEngine engine;
    engine.loadData("import QtQuick\nWindow { Text { anchors.centerIn: parent; text: 'Tap' } }");
    auto *window = qobject_cast<QQuickWindow *>(engine.rootObjects().value(0));
    if (!window)
        return 1;
    remi::browser::fillPage(*window);
}
