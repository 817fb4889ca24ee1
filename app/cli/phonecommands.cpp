#include "app/cli/command.h"
#include "app/cli/texttable.h"
#include "app/live/addresses.h"
#include "app/live/host.h"
#include "app/live/qrcode.h"
#include "model/describe.h"
#include "model/jsonfield.h"

#include <QJsonDocument>

#include <csignal>
#include <unistd.h>

namespace remi::cli {
namespace {

volatile std::sig_atomic_t stopAsked = 0;

/// Two rows of modules to a line, black on white whatever the terminal's colours.
QString qrText(const QString &url)
{
    const live::QrModules modules = live::qrModules(url);
    QString text;
    for (int y = 0; y < countOf(modules); y += 2) {
        text += "\033[30;107m";
        for (int x = 0; x < countOf(modules); ++x) {
            const bool below = y + 1 < countOf(modules) && modules[y + 1][x];
            text += modules[y][x] ? (below ? "█" : "▀") : (below ? "▄" : " ");
        }
        text += "\033[0m\n";
    }
    return text;
}

Reply runServe(Context &context, const Arguments &arguments)
{
    const live::Endpoint endpoint = need(live::endpointFrom(arguments.text("listen").value_or(QString())));
    Share share = need(shareGame(context.store(), arguments.gameId()));
    share.savesItself = !arguments.has("wait-for-host");
    const auto host = need(live::Host::start(context.store(), share, endpoint));
    for (const int signal : {SIGINT, SIGTERM})
        std::signal(signal, [](int) { stopAsked = 1; });

    const QString url = host->urls().first();
    puts(QJsonDocument(QJsonObject{{"url", url}}).toJson(QJsonDocument::Compact).constData());
    fflush(stdout);
    if (isatty(STDERR_FILENO))
        fputs(qUtf8Printable(qrText(url) + "This is unencrypted HTTP, for a network you trust. Ctrl+C stops it.\n"),
              stderr);
    while (!stopAsked)
        QThread::msleep(100);
    return {QJsonValue::Undefined};
}

SharedGame sharedGame(Context &context, const Arguments &arguments)
{
    need(viewGame(context.store(), arguments.gameId()));
    return need(viewShared(context.store(), need(findShare(context.store(), arguments.gameId())).key));
}

Reply runPhones(Context &context, const Arguments &arguments)
{
    const SharedGame shared = sharedGame(context, arguments);
    QJsonArray json;
    TextTable table(1);
    table.addRow({"Player", "Sent"});
    for (const SeatId seat : seatOrder(shared.view.game)) {
        if (!shared.hasPhone(seat))
            continue;
        const Entry *sent = findBy(shared.sent, seat, &Entry::seat);
        const QString &name = shared.view.game.nameOf(seat);
        json << QJsonObject{{"player", name}, {"sent", sent ? sent->score() : QJsonValue()}};
        table.addRow({name, sent ? entryText(*sent) : "-"});
    }
    return {QJsonObject{{"phones", json}}, json.isEmpty() ? "No phone has a seat." : table.text()};
}

Reply runFree(Context &context, const Arguments &arguments)
{
    const SharedGame shared = sharedGame(context, arguments);
    need(freeSeat(context.store(), shared, need(findSeat(shared.view.game, arguments.operands[1]))));
    return runPhones(context, arguments);
}

Reply runSave(Context &context, const Arguments &arguments)
{
    const SharedGame shared = sharedGame(context, arguments);
    const GameView view = need(saveSentRounds(context.store(), shared, Saving::AskedFor));
    if (view.log == shared.view.log)
        refuse(ErrorCode::MissingEntry, "No table has sent all its entries. “remi-cli phones” shows who has.");
    return gameReply(view);
}

Reply runEnd(Context &context, const Arguments &arguments)
{
    need(endShare(context.store(), need(findShare(context.store(), arguments.gameId())).key));
    return {QJsonObject{{"phones", QJsonArray()}}, "The address opens nothing now."};
}

} // namespace

Commands phoneCommands()
{
    return {
        {"serve",
         "GAME",
         "Serves the page for phones until it is stopped. It prints the address, which stays the same after a restart. "
         "A round saves itself once everyone has sent theirs, unless it raises a doubt.",
         {{"listen", "ADDRESS:PORT", "Port 0 picks one. Default: $REMI_LISTEN, else 0.0.0.0:0."},
          {"wait-for-host", "", "Leave every round to “phones save”, or to the window."}},
         "serve 1",
         runServe},
        {"phones", "GAME", "Lists the phones that have a seat, and what they have sent.", {}, "phones 1", runPhones},
        {"phones save", "GAME", "Saves each table whose players have all sent theirs.", {}, "phones save 1", runSave},
        {"phones free", "GAME NAME", "Frees a seat for another phone.", {}, "phones free 1 Ana", runFree},
        {"phones end", "GAME", "Ends the address. The next “serve” makes a new one.", {}, "phones end 1", runEnd},
    };
}

} // namespace remi::cli
