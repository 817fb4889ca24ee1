#include "app/platform/browser/window.h"

#include "app/platform/browser/page.h"

#include <QGuiApplication>
#include <QPalette>
#include <QQuickWindow>
#include <QStyleHints>

namespace remi::browser {
namespace {

QJsonValue takeColourScheme(const QJsonObject & /*detail*/)
{
    QGuiApplication::setPalette(askPage("prefersDark").toBool() ? Qt::black : Qt::white);
    return {};
}

void chooseKeyboardFor(QObject *focused)
{
    QInputMethodQueryEvent query(Qt::ImEnabled | Qt::ImHints);
    if (focused)
        QCoreApplication::sendEvent(focused, &query);
    // An iPhone's number pads have no minus, so only a field for digits alone gets one.
    const char *mode = (query.value(Qt::ImHints).toInt() & Qt::ImhDigitsOnly) != 0 ? "numeric" : "text";
    askPage("useKeyboard", {{"mode", query.value(Qt::ImEnabled).toBool() ? mode : "none"}});
}

/// Only on Android does a popup close on Key_Back. Escape does the same everywhere.
void pressEscape(QQuickWindow &window)
{
    for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease})
        QCoreApplication::postEvent(&window, new QKeyEvent(type, Qt::Key_Escape, Qt::NoModifier));
}

} // namespace

void followColourScheme()
{
    listenToPage("schemeChanged", takeColourScheme);
    takeColourScheme({});
}

void followPointer()
{
    // Qt takes a finger for a mouse that enters the window, and would leave a key lit after the finger has gone.
    QGuiApplication::styleHints()->setUseHoverEffects(askPage("canHover").toBool());
}

void fillPage(QQuickWindow &window)
{
    // With its keyboard up, a phone on its side leaves less room than the window asks for on a desktop.
    window.setMinimumSize({});
    window.setFlag(Qt::FramelessWindowHint);
    window.showFullScreen();

    const auto colourEdges = [&] { askPage("colourEdges", {{"colour", window.color().name()}}); };
    QObject::connect(&window, &QQuickWindow::colorChanged, colourEdges);
    colourEdges();
    QObject::connect(qGuiApp, &QGuiApplication::focusObjectChanged, chooseKeyboardFor);
    chooseKeyboardFor(QGuiApplication::focusObject());
    listenToPage("back", [&](const QJsonObject &) {
        pressEscape(window);
        return QJsonValue();
    });
    QObject::connect(&window, &QQuickWindow::frameSwapped, &window, [] { askPage("drawn"); }, Qt::SingleShotConnection);
}

} // namespace remi::browser
