#include "app/gui/shell.h"
#include "app/platform/renderer.h"
#include "app/service/demo.h"
#include "app/service/language.h"

#include <QCommandLineParser>
#include <QGuiApplication>
#include <QIcon>
#include <QTemporaryDir>

namespace {

enum ExitStatus { Done = 0, QmlFailed = 1, WrongUsage = 2, StorageFailed = 3 };

int complain(const QString &message, ExitStatus status)
{
    fprintf(stderr, "remi: %s\n", qUtf8Printable(message));
    return status;
}

void describeOptions(QCommandLineParser &parser)
{
    parser.setApplicationDescription("The score keeper for a real card table.\nExample: remi --demo");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOptions({
        {"db", "The database. Default: $REMI_DB, else remi.db in your data folder.", "FILE"},
        {"demo", "Open a throw-away database of sample games."},
        {"self-test", "Exit once the first page is drawn: 0, or 1 after a QML warning."},
        {"lang", "The language for this run. Default: the one in Settings.", "en|ro|nb"},
        {"size", "The window's size, such as 360x640.", "WIDTHxHEIGHT"},
    });
    // QGuiApplication reads these itself, later on. A session manager, for one, starts Remi with -session.
    const QStringList withValue{"platform",        "platformpluginpath", "platformtheme", "plugin",  "qmljsdebugger",
                                "qwindowgeometry", "qwindowicon",        "qwindowtitle",  "session", "style",
                                "display",         "geometry",           "icon",          "title",   "name",
                                "visual"};
    for (const QString &name : withValue + QStringList{"reverse", "testability", "nograb", "dograb"}) {
        QCommandLineOption option(name, {}, withValue.contains(name) ? "VALUE" : "");
        option.setFlags(QCommandLineOption::HiddenFromHelp);
        parser.addOption(option);
    }
}

QSize sizeFrom(const QString &text)
{
    const QSize size(text.section('x', 0, 0).toInt(), text.section('x', 1).toInt());
    return size.isEmpty() ? QSize() : size;
}

int passSelfTest()
{
    puts("The first page is drawn, with no warning.");
    fflush(stdout);
    return Done;
}

void exitAfterFirstFrame(remi::Shell &shell)
{
    const auto judge = [&shell] {
        if (const QString fault = shell.application().fault(); !fault.isEmpty())
            QCoreApplication::exit(complain(fault, StorageFailed));
        else
            QCoreApplication::exit(shell.qmlWarnings().isEmpty() ? passSelfTest() : QmlFailed);
    };
    QObject::connect(shell.window(), &QQuickWindow::frameSwapped, shell.window(), judge,
                     static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
}

/// Help, the version and wrong usage need no display, so they are answered before one is opened.
std::optional<int> answerWithoutWindow(QCommandLineParser &parser, int argc, char **argv)
{
    QStringList words;
    for (int index = 0; index < argc; ++index)
        words << QString::fromLocal8Bit(argv[index]);
    parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    if (!parser.parse(words))
        return complain(parser.errorText(), WrongUsage);
    if (!parser.positionalArguments().isEmpty())
        return complain("“" + parser.positionalArguments().first() + "” is not an option. Commands go to remi-cli.",
                        WrongUsage);
    if (parser.isSet("size") && !sizeFrom(parser.value("size")).isValid())
        return complain("--size must be a width and a height, such as 360x640.", WrongUsage);
    if (parser.isSet("lang") && !remi::languages().contains(parser.value("lang")))
        return complain("--lang must be en, ro or nb.", WrongUsage);
    if (parser.isSet("help") || parser.isSet("help-all") || parser.isSet("version")) {
        const QCoreApplication application(argc, argv);
        parser.process(words);
    }
    return std::nullopt;
}

} // namespace

int main(int argc, char **argv)
{
    remi::prepareProcess();
    QCommandLineParser parser;
    describeOptions(parser);
    if (const auto status = answerWithoutWindow(parser, argc, argv))
        return *status;

    const QGuiApplication application(argc, argv);
    QGuiApplication::setDesktopFileName(REMI_APP_ID);
    QGuiApplication::setWindowIcon(QIcon(":/icon/" REMI_APP_ID ".svg"));
    remi::useLanguage(parser.value("lang"));
    remi::chooseRenderer();

    std::optional<QTemporaryDir> demoFolder;
    const QString path =
        parser.isSet("demo") ? demoFolder.emplace().filePath("demo.db") : remi::databasePath(parser.value("db"));
    if (demoFolder) {
        auto store = remi::openStore(path);
        if (const auto added = store.and_then(remi::addDemoGames); !added)
            return complain(added.error().message, StorageFailed);
    }

    remi::Shell shell(path, sizeFrom(parser.value("size")), parser.value("lang"));
    if (!shell.window())
        return QmlFailed;
    if (parser.isSet("self-test"))
        exitAfterFirstFrame(shell);
    return QGuiApplication::exec();
}
