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

/// Only on Android does a popup close on Key_Back. Escape does the same everywhere.
void pressEscape(QQuickWindow &window)
{
    for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease})
        QCoreApplication::postEvent(&window, new QKeyEvent(type, Qt::Key_Escape, Qt::NoModifier));
}

/// Keeps Qt from drawing in the moment between the loss of the graphics and the page's word of it.
class GraphicsGuard : public QObject
{
public:
    using QObject::QObject;

    bool eventFilter(QObject * /*window*/, QEvent *event) override
    {
        const bool draws = event->type() == QEvent::UpdateRequest || event->type() == QEvent::Expose;
        return draws && !askPage("hasGraphics").toBool();
    }
};

void showOnCanvas(QQuickWindow &window)
{
    window.create();
    askPage("adoptCanvas");
    window.showFullScreen();
    window.requestActivate();
}

void keepDrawing(QQuickWindow &window)
{
    window.installEventFilter(new GraphicsGuard(&window));
    QObject::connect(&window, &QQuickWindow::sceneGraphInitialized, [] { askPage("watchGraphics"); });
    QObject::connect(&window, &QQuickWindow::sceneGraphError, [] { askPage("cannotDraw"); });
    // Only the canvas is made anew. Every item stays as it is, with what has been typed into it.
    listenToPage("redraw", [&](const QJsonObject &) {
        window.destroy();
        showOnCanvas(window);
        return QJsonValue();
    });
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
    keepDrawing(window);
    showOnCanvas(window);

    const auto colourEdges = [&] { askPage("colourEdges", {{"colour", window.color().name()}}); };
    QObject::connect(&window, &QQuickWindow::colorChanged, colourEdges);
    colourEdges();
    listenToPage("back", [&](const QJsonObject &) {
        pressEscape(window);
        return QJsonValue();
    });
    QObject::connect(&window, &QQuickWindow::frameSwapped, &window, [] { askPage("drawn"); }, Qt::SingleShotConnection);
}

} // namespace remi::browser
