#include "app/gui/shell.h"
#include "app/service/files.h"
#include "app/service/imports.h"
#include "app/viewmodels/shell/job.h"
#include "bench/measure.h"
#include "model/game/evaluate.h"

#include <QRandomGenerator>
#include <QUuid>

namespace remi::bench {
namespace {

/// A database of that many seven-round games, made by importing a sheet, and one game under way.
struct Library {
    Library(const QTemporaryDir &folder, int games) : path(folder.filePath(QString::number(games) + ".db"))
    {
        QRandomGenerator random(games);
        QByteArray sheet = "Game,Date,Ana,Bo,Cy,Di\n";
        for (int row = 0; row < games * 7; ++row) {
            sheet +=
                QByteArray::number(row / 7) + ',' + QDate(1990, 1, 1).addDays(row / 7).toString(Qt::ISODate).toUtf8();
            for (int player = 0; player < 4; ++player)
                sheet += ',' + QByteArray::number(player == row % 4 ? 0 : random.bounded(25, 150));
            sheet += '\n';
        }
        if (!writeWholeFile(path + ".csv", sheet))
            qFatal("Cannot write the sheet");
        importCost = importInto(path);
        store = openStore(path).value();
        running =
            startGame(store, {.rules = rulesById(store, "points-high").value(), .players = {"Ana", "Bo", "Cy", "Di"}})
                .value()
                .game.id;
    }

    [[nodiscard]] ProgramCost importInto(const QString &database) const
    {
        QFile::remove(database);
        return runProgram("remi-cli", {"--db", database, "import", path + ".csv", "--rules", "remi7"});
    }

    QString path;
    ProgramCost importCost;
    Store store;
    GameId running = 0;
};

/// Takes turns between the two, so that a busy moment on the machine falls on both.
void compare(const QString &what, int runs, const std::function<double(int which)> &measure)
{
    Samples samples[2];
    for (int run = 0; run < 2 * runs; ++run)
        samples[run % 2].push_back(measure(run % 2));
    printRatio(what + ", 10,000 games / 10", median(samples[1]), median(samples[0]), "ms", 1.2);
}

/// A database of that many seven-round games, all played for chips that have a value.
QString moneyLibrary(const QTemporaryDir &folder, int games)
{
    const QString path = folder.filePath(QString("money-%1.db").arg(games));
    Store store = openStore(path).value();
    const GameSetup setup{.rules = rulesById(store, "remi7").value(),
                          .players = {"Ana", "Bo", "Cy", "Di"},
                          .settings = {.ladder = {2}, .chipValue = 25}};
    QRandomGenerator random(games);
    ImportPlan plan;
    while (countOf(plan.games) < games) {
        Game game = newGame(setup).value();
        game.uuid = QUuid::createUuid().toString(QUuid::WithoutBraces);
        for (int round = 0; round < 7; ++round) {
            RoundInput input;
            for (SeatId seat = 0; seat < 4; ++seat)
                input.entries.push_back({.seat = seat, .hand = seat == round % 4 ? 0 : random.bounded(25, 150)});
            game = withRound(game, evaluate(game), input).value();
        }
        plan.games.push_back(std::move(game));
    }
    Progress progress;
    runImport(store, plan, {}, progress).result().value();
    return path;
}

double openPlace(const QString &path, Page::Kind place)
{
    Shell shell(path, {360, 640});
    waitForFrame(shell.window());
    return milliseconds([&] {
        shell.application().navigator()->showPlace(place);
        waitForFrame(shell.window());
    });
}

/// Gives the time until the table is drawn. `frames` gets the length of each frame after the page's first.
double openLeague(const QString &path, Samples &frames)
{
    Shell shell(path, {360, 640});
    waitForFrame(shell.window());
    return milliseconds([&] {
        shell.application().navigator()->showPlace(Page::League);
        const Job *job = shell.application().current()->property("job").value<Job *>();
        waitForFrame(shell.window());
        for (bool working = true; working;) {
            working = job->isRunning();
            frames.push_back(milliseconds([&] { waitForFrame(shell.window()); }));
        }
    });
}

void measureLeague(const QString &some, const QString &many)
{
    Samples frames;
    Samples times[2];
    for (int run = 0; run < 6; ++run)
        times[run % 2].push_back(openLeague(run % 2 == 0 ? some : many, frames));
    printRatio("The league, 10,000 games / 1,000", median(times[1]), median(times[0]), "ms", 12);
    printRatio("Slowest frame during the league / one frame", std::ranges::max(frames), frameMs, "ms", 3);
}

} // namespace

void history()
{
    const QTemporaryDir folder = scratchFolder();
    Library few(folder, 10);
    const Library some(folder, 1000);
    Library many(folder, 10'000);
    Library *pair[]{&few, &many};
    // Small imports on both sides of a large one, so that both meet the machine in the same mood.
    double small = 0;
    double large = 0;
    constexpr int smallRuns = 10;
    for (int run = 0; run < smallRuns; ++run) {
        small += some.importInto(folder.filePath("again.db")).milliseconds / smallRuns;
        large += run % 5 == 2 ? many.importInto(folder.filePath("again.db")).milliseconds / 2 : 0;
    }
    printRatio("Import time, 70,000 rows / 7,000", large, small, "ms", 12);
    printRatio("Import memory, 70,000 rows / 7,000", many.importCost.peakMegabytes, some.importCost.peakMegabytes, "MB",
               12);
    compare("Start-up", 11, [&](int which) {
        return runProgram("remi", {"--db", pair[which]->path, "--self-test", "--size", "360x640"}).milliseconds;
    });
    compare("Open the history", 11, [&](int which) { return openPlace(pair[which]->path, Page::History); });
    const QString forMoney[]{moneyLibrary(folder, 10), moneyLibrary(folder, 10'000)};
    compare("Open Money", 11, [&](int which) { return openPlace(forMoney[which], Page::Money); });
    compare("Save a round", 100, [&](int which) {
        const RoundInput input{
            .entries = {{.seat = 0, .points = 5}, {.seat = 1, .points = 9}, {.seat = 2}, {.seat = 3}}};
        return milliseconds([&] { saveRound(pair[which]->store, {pair[which]->running}, input).value(); });
    });
    measureLeague(some.path, many.path);
}

} // namespace remi::bench
