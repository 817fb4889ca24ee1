// Remi in a browser. The page passes the database's path as the one argument.

#include "app/gui/browser/controls.h"
#include "app/gui/browser/glance.h"
#include "app/gui/browser/overlay.h"
#include "app/gui/shell.h"
#include "app/platform/browser/page.h"
#include "app/platform/browser/window.h"
#include "app/service/language.h"

#include <QDir>
#include <QFontDatabase>
#include <QGuiApplication>

namespace remi::browser {
namespace {

void connectToPage(Shell &shell)
{
    Application &application = shell.application();
    fillPage(*shell.window());
    static Overlay overlay(*shell.window());
    keepGlanceOf(*application.session());
    QObject::connect(application.session(), &Session::gameChanged, [] { askPage("askToPersist"); });
    listenToPage("suspend", [&](const QJsonObject &) {
        application.suspend();
        return QJsonValue();
    });
    listenToPage("controls", [&](const QJsonObject &) { return controlsUnder(*shell.window()->contentItem()); });

    // Above the first page, a sheet, a message and an open entry may each take one more step back.
    const auto allowBack = [&] {
        const int depth = application.navigator()->depth();
        askPage("allowStepsBack", {{"count", depth > 1 ? depth + 2 : 0}});
    };
    QObject::connect(application.navigator(), &Navigator::moved, allowBack);
    allowBack();
    QObject::connect(application.wall(), &WallModel::openChanged,
                     [&] { askPage("fillScreen", {{"filled", application.wall()->isOpen()}}); });
}

} // namespace
} // namespace remi::browser

int main(int argc, char **argv)
{
    // The browser runs the event loop after main() has returned, so these live for as long as the page does.
    static int argumentCount = argc;
    // The page's own fields take all text, so Qt needs no hidden one.
    qputenv("QT_IM_MODULE", "none");
    static const QGuiApplication application(argumentCount, argv);
    remi::prepareProcess();
    for (const QFileInfo &font : QDir(":/remi-fonts").entryInfoList())
        QFontDatabase::addApplicationFont(font.filePath());
    QGuiApplication::setFont(QFont("Roboto"));
    remi::browser::followColourScheme();
    remi::browser::followPointer();
    remi::useLanguage({});

    static remi::Shell shell(QCoreApplication::arguments().value(1));
    if (!shell.window())
        return 1;
    remi::browser::connectToPage(shell);
}
