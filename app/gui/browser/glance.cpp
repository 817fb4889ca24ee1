#include "app/gui/browser/glance.h"

#include "app/display/gamerows.h"
#include "app/platform/browser/page.h"
#include "app/service/gamelists.h"
#include "app/viewmodels/shell/pagemodel.h"

#include <QJsonArray>

namespace remi::browser {
namespace {

void keepGlance(const GameView &view)
{
    const GameRow game = gameRow(view);
    const auto players = mapped<QJsonArray>(game.players, [](const StandingRow &row) {
        return QJsonObject{{"name", row.player.name}, {"figure", row.figure}, {"leads", row.leads}};
    });
    askPage("keepGlance",
            {{"glance", QJsonObject{{"title", game.rulesName}, {"status", game.status}, {"players", players}}}});
}

bool isRunning(const GameView &view)
{
    return !view.state.finished() && !view.game.inBin;
}

/// The game that Remi will reopen comes first, and otherwise the one that leads the home page.
void keepLatestGlance(Session &session)
{
    if (session.navigator()->current()) {
        if (const auto open = viewGame(session.store(), session.navigator()->gameToReopen().value_or(0));
            open && isRunning(*open))
            return keepGlance(*open);
        if (const auto running = listGames(session.store(), {.runningOnly = true, .limit = 1});
            running && !running->empty())
            return keepGlance(running->front());
    }
    askPage("keepGlance");
}

} // namespace

void keepGlanceOf(Session &session)
{
    // The pause keeps the reading out of the frame that shows the change.
    constexpr int pauseMs = 100;
    auto *pause = new QTimer(&session);
    pause->setSingleShot(true);
    pause->callOnTimeout(&session, [&session] { keepLatestGlance(session); });
    const auto keepSoon = [pause] { pause->start(pauseMs); };
    QObject::connect(session.navigator(), &Navigator::moved, pause, keepSoon);
    QObject::connect(&session, &Session::dataChanged, pause, keepSoon);
    QObject::connect(&session, &Session::gameChanged, pause,
                     [keepSoon](const GameView &view) { isRunning(view) ? keepGlance(view) : keepSoon(); });
    keepSoon();
}

} // namespace remi::browser
