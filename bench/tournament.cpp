#include "app/gui/shell.h"
#include "app/service/games.h"
#include "app/viewmodels/tournament/tournamentmodel.h"
#include "bench/measure.h"
#include "model/tournament/mixing.h"
#include "model/tournament/seating.h"

#include <QRandomGenerator>

namespace remi::bench {
namespace {

constexpr int measuredRound = 6;

const OpenTable &waitingTable(const GameView &view)
{
    return *findBy(view.state.next.value().tables, false, &OpenTable::reported);
}

/// Plays until round `until` is seated, and gives the time of each save in the round before it.
Samples playUntil(Store &store, GameView &view, int until)
{
    QRandomGenerator random(until);
    Samples times;
    while (view.state.next.value().number < until) {
        RoundInput input;
        for (const SeatId seat : waitingTable(view).players)
            input.entries.push_back({seat, random.bounded(20, 90), random.bounded(2, 30)});
        const bool measured = view.state.next->number == until - 1;
        const double time = milliseconds([&] { view = saveRound(store, {view.game.id}, input).value(); });
        if (measured)
            times.push_back(time);
    }
    return times;
}

GameSetup setupFor(Store &store, int players)
{
    GameSetup setup{.rules = rulesById(store, "remi500").value(),
                    .settings = {.format = Format::KnockOut, .goal = defaultStack},
                    .tournament = Tournament{"Benchmark", 1}};
    for (int player = 1; player <= players; ++player)
        setup.players << "Player " + QString::number(player);
    return setup;
}

GameView startEvent(Store &store, int players)
{
    return startGame(store, setupFor(store, players)).value();
}

/// Plays sittings of one round until the fifth is seated.
GameView playFourSittings(Store &store, int players)
{
    GameSetup setup = setupFor(store, players);
    setup.settings.club.sittingRounds = 1;
    setup.settings = withSittings(setup.settings, measuredRound).value();
    GameView view = startGame(store, setup).value();
    playUntil(store, view, measuredRound - 1);
    return view;
}

double timeMixing(const GameView &view)
{
    const Seats &players = view.state.lastEntrants;
    return milliseconds([&] { std::ignore = mixedTables(view.game, players, tablesFor(countOf(players))); });
}

void measureWindow(Store &store, const GameView &view)
{
    if (!keepPreference(store, "open-game", QString::number(view.game.id)) ||
        !keepPreference(store, "score-only", "yes"))
        qFatal("Cannot store the preferences");
    Shell shell(store.db().path(), {1280, 800});
    auto *director = qobject_cast<TournamentModel *>(shell.application().current());
    auto *entry = director->property("entry").value<EntryModel *>();
    Samples drawn;
    Samples idle;
    const auto timeSave = [&] {
        waitForFrame(shell.window());
        waitForFrame(shell.window());
        idle.push_back(milliseconds([&] { waitForFrame(shell.window()); }));
        return milliseconds([&] {
            entry->press(EntryKey::Enter);
            waitForFrame(shell.window());
        });
    };
    for (const OpenTable &table : view.state.next->tables) {
        director->openTable(table.number);
        entry->press(EntryKey::Open);
        for (int row = 0; row < countOf(table.players); ++row) {
            entry->pressAt(EntryKey::Select, row, static_cast<int>(Field::Points));
            entry->press(EntryKey::Character, QString::number(row + 1));
        }
        drawn.push_back(timeSave());
    }
    Samples closing;
    for (int run = 0; run < 9; ++run) {
        director->undo();
        closing.push_back(timeSave());
    }
    if (viewGame(store, view.game.id).value().state.next->number != view.state.next->number + 1)
        qFatal("The window did not save every table");
    printRatio("Save to the next frame, 512 players / one frame", median(drawn), frameMs, "ms", 3);
    printRatio("The same, for the table that closes the round", median(closing), frameMs, "ms", 3);
    printf("Of each, %.1f ms is what this display takes to repaint with nothing changed.\n", median(idle));
}

void measureMixing(const GameView &small, const GameView &large)
{
    Samples times[2];
    for (int run = 0; run < 202; ++run)
        times[run % 2].push_back(timeMixing(run % 2 == 0 ? small : large));
    printRatio("Mix the sixth sitting, 512 players / 48", median(times[1]), median(times[0]), "ms", 15);
}

} // namespace

void tournament()
{
    const QTemporaryDir folder = scratchFolder();
    Store store = openStore(folder.filePath("remi.db")).value();
    GameView small = startEvent(store, 48);
    GameView large = startEvent(store, 512);
    const double smallSave = median(playUntil(store, small, measuredRound + 1));
    const double largeSave = median(playUntil(store, large, measuredRound + 1));
    printRatio("Save a table, 512 players / 48", largeSave, smallSave, "ms", 12);
    measureWindow(store, large);

    puts("Where everyone plays:");
    small = playFourSittings(store, 48);
    large = playFourSittings(store, 512);
    measureMixing(small, large);
    measureWindow(store, large);
}

} // namespace remi::bench
