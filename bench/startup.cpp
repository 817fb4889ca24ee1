#include "app/service/demo.h"
#include "app/service/gamelists.h"
#include "app/service/games.h"
#include "app/service/scratch.h"
#include "bench/measure.h"

namespace remi::bench {

void startup()
{
    constexpr int runs = 21;
    const QTemporaryDir folder = scratchFolder();
    const QString path = folder.filePath("remi.db");
    Store store = openStore(path).value();
    if (!addDemoGames(store))
        qFatal("Cannot store the sample games");
    const GameId running = listGames(store, {.runningOnly = true}).value().front().game.id;
    if (!keepPreference(store, "open-game", QString::number(running)))
        qFatal("Cannot store the open game");

    for (const QString size : {"360x640", "1280x800"}) {
        Samples time[2];
        Samples memory[2];
        // Turn about, so that a busy moment on the machine falls on both.
        for (int run = 0; run < 2 * runs; ++run) {
            const ProgramCost cost = run % 2 == 0 ? runProgram("remi", {"--db", path, "--self-test", "--size", size})
                                                  : runProgram("bare-window", size.split('x'));
            time[run % 2].push_back(cost.milliseconds);
            memory[run % 2].push_back(cost.peakMegabytes);
        }
        printRatio("Start to the game page / bare window, " + size, median(time[0]), median(time[1]), "ms", 1.5);
        printRatio("Peak memory / bare window, " + size, median(memory[0]), median(memory[1]), "MB", 1.3);
    }
}

} // namespace remi::bench
