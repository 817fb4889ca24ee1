#include "app/exchange/exporting.h"
#include "app/service/files.h"
#include "app/service/games.h"
#include "bench/measure.h"

#include <QRandomGenerator>

namespace remi::bench {
namespace {

constexpr int gamesThatDiffer = 10;

void playEvening(Store &store, QRandomGenerator &random, int day)
{
    static const GameSetup setup{.rules = rulesById(store, "remi7").value(),
                                 .players = {"Ana", "Bo", "Cy", "Di"},
                                 .settings = {.ladder = {2}, .chipValue = 25}};
    GameView view = startGame(store, setup, QDate(1990, 1, 1).addDays(day)).value();
    for (int round = 0; round < 7; ++round) {
        RoundInput input;
        for (SeatId seat = 0; seat < 4; ++seat)
            input.entries.push_back({.seat = seat, .hand = seat == round % 4 ? 0 : random.bounded(25, 150)});
        view = saveRound(store, asSeen(view), input).value();
    }
}

/// Two books that were played round by round, so that they have real histories. The other has corrected five games
/// since, and played five more.
struct TwoBooks {
    TwoBooks(const QTemporaryDir &folder, int games)
        : mine(folder.filePath(QString("mine-%1.db").arg(games))), theirs(mine + ".json"), scratch(mine + ".copy")
    {
        QRandomGenerator random(games);
        Store store = openStore(mine + ".other").value();
        store.db().exec("PRAGMA synchronous = OFF");
        store.db().exec("PRAGMA journal_mode = MEMORY");
        for (int day = 0; day < games - gamesThatDiffer / 2; ++day)
            playEvening(store, random, day);
        orThrow(store.db().vacuumInto(mine));
        for (int game = 1; game <= gamesThatDiffer / 2; ++game) {
            correctRound(store, {game * games / gamesThatDiffer}, {.entries = {{.seat = 1, .hand = 5}}, .number = 1})
                .value();
            playEvening(store, random, games + game);
        }
        Progress progress;
        orThrow(writeWholeFile(theirs, exportGames(store, {}, "json", progress).result().value().bytes));
    }

    [[nodiscard]] ProgramCost receive(bool intoMine) const
    {
        QFile::remove(scratch);
        if (intoMine)
            QFile::copy(mine, scratch);
        return runProgram("remi-cli", {"--db", scratch, "import", theirs});
    }

    QString mine;
    QString theirs;
    QString scratch;
};

} // namespace

void books()
{
    const QTemporaryDir folder = scratchFolder();
    const TwoBooks some(folder, 1000);
    const TwoBooks many(folder, 10'000);
    Samples imports;
    Samples times[2];
    Samples memory[2];
    for (int run = 0; run < 5; ++run) {
        imports.push_back(some.receive(false).milliseconds);
        for (const int which : {0, 1}) {
            const ProgramCost cost = (which == 0 ? some : many).receive(true);
            times[which].push_back(cost.milliseconds);
            memory[which].push_back(cost.peakMegabytes);
        }
    }
    printRatio("Catching up 1,000 games that differ in ten / importing them", median(times[0]), median(imports), "ms",
               0.5);
    printRatio("Catching up, time, 10,000 games / 1,000", median(times[1]), median(times[0]), "ms", 12);
    printRatio("Catching up, memory, 10,000 games / 1,000", median(memory[1]), median(memory[0]), "MB", 12);
}

} // namespace remi::bench
