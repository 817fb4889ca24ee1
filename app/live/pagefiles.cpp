#include "app/live/pagefiles.h"

#include "model/words.h"

#include <QDir>

namespace remi::live {

Response pageFile(const QByteArray &name)
{
    static const QHash<QString, QByteArray> types{{"html", "text/html; charset=utf-8"},
                                                  {"css", "text/css; charset=utf-8"},
                                                  {"js", "text/javascript; charset=utf-8"},
                                                  {"svg", "image/svg+xml"}};
    // Only a listed name is opened, so no path leads to the program's other resources.
    static const QStringList names = QDir(":/page").entryList(QDir::Files);
    const QString wanted = name.isEmpty() ? "index.html" : QString::fromLatin1(name);
    QFile file(":/page/" + wanted);
    if (!names.contains(wanted) || !file.open(QIODevice::ReadOnly))
        return {NotFound};
    return {Ok, types.value(wanted.section('.', -1)), file.readAll()};
}

QJsonObject pageWords()
{
    return {{"whoAreYou", Tr::tr("Who are you?")},
            {"findName", Tr::tr("Find your name")},
            {"taken", Tr::tr("On another phone")},
            {"thatIsMe", Tr::tr("That is me")},
            {"notYou", Tr::tr("Picked the wrong name? Ask the host to free the seat.")},
            {"watch", Tr::tr("Just watch")},
            {"takeSeat", Tr::tr("Pick your name")},
            {"wentOut", Tr::tr("I went out")},
            {"enter", Tr::tr("Enter yours")},
            {"goOn", Tr::tr("Go on typing")},
            {"change", Tr::tr("Change")},
            {"close", Tr::tr("Close")},
            {"next", Tr::tr("Next")},
            {"send", Tr::tr("Send")},
            {"sendAnyway", Tr::tr("Send anyway")},
            {"cards", Tr::tr("Cards")},
            {"yourTable", Tr::tr("Your table")},
            {"joker", Tr::tr("Joker")},
            {"nextMeld", Tr::tr("Next meld")},
            {"erase", Tr::tr("Delete")},
            {"tapCards", Tr::tr("Tap each card.")},
            {"whichReading", Tr::tr("What did it count as?")},
            {"sheet", Tr::tr("Score sheet")},
            {"total", Tr::tr("Total")},
            {"standings", Tr::tr("Standings")},
            {"everyone", Tr::tr("Show everyone")},
            {"toSettle", Tr::tr("To settle up")},
            {"onItsWay", Tr::tr("Sending…")},
            {"sending", Tr::tr("Not sent yet. It goes as soon as the host can be reached.")},
            {"overtaken", Tr::tr("The round ended before you sent yours, so what you typed does not count.")},
            {"offline", Tr::tr("No connection to the host. Trying again…")},
            {"ended", Tr::tr("This game is not shared any more. Ask the host for a new code.")}};
}

} // namespace remi::live
