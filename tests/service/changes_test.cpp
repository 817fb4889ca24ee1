#include "app/service/gamelists.h"
#include "app/service/players.h"
#include "tests/support/random.h"
#include "tests/support/suite.h"

using namespace remi;
using namespace remi::test;

class StoredChangesTest : public QObject
{
    Q_OBJECT

private slots:
    void anyChangeAndItsUndoLeaveTheGameAsItWas()
    {
        TemporaryStore file;
        file.store.db().exec("PRAGMA synchronous = OFF");
        QVERIFY(rc::check([&] {
            Store &store = file.store;
            GameView view = startGame(store, randomSetup()).value();
            const GameRef id{view.game.id};
            for (int step = 0; step < 8; ++step) {
                if (view.state.next && pick(0, 1) == 0) {
                    view = saveRound(store, id, randomRound(view.game, *view.state.next, view.state.next->tables[0]))
                               .value();
                    continue;
                }
                const Player details{
                    .name = view.game.nameOf(0), .colour = pick(0, 7), .shortName = QString(pick(0, 2), 'x')};
                const auto changed = pick(0, 4) == 0 ? changePlayer(store, id, 0, details)
                                                     : changeGame(store, id, randomChange(view.game));
                const GameView stored = viewGame(store, id.id).value();
                RC_ASSERT(stored.game == (changed ? changed->game : view.game));
                RC_ASSERT(contains(findGames(store.db(), {.runningOnly = true}), id.id) == !stored.state.finished());
                if (stored.log == view.log)
                    continue;
                RC_ASSERT(stored.log.revision == view.log.revision + 1);
                RC_ASSERT(undo(store, id).value().game == view.game);
                view = redo(store, id).value();
                RC_ASSERT(view.game == stored.game);
            }
        }));
    }

    void aReplacementIsInThisGameAloneAndARenameInAll()
    {
        TemporaryStore file;
        Store &store = file.store;
        QVERIFY(startGame(store, setupOf("remi7", "Ana Bo")) && startGame(store, setupOf("remi7", "Ana Bo")));
        QVERIFY(changeGame(store, {1}, {.replacements = {{0, "Cy"}}}) && changePlayer(store, {1}, 1, {.name = "Bob"}));
        QCOMPARE(namesOf(viewGame(store, 2).value().game, {0, 1}).join(' '), "Ana Bob");
        QCOMPARE(outcome(changePlayer(store, {1}, 1, {.name = "ana"})), "repeated-player");
        QCOMPARE(outcome(changePlayer(store, {1}, 1, {.name = "Bob", .shortName = "Far too long"})), "bad-name");
        QVERIFY(undo(store, {1}));
        QCOMPARE(viewGame(store, 2).value().game.nameOf(1), "Bo");
    }

    void undoCopesWithAMergeSinceTheChange()
    {
        TemporaryStore file;
        Store &store = file.store;
        QVERIFY(startGame(store, setupOf("remi7", "Ana Bo")) && changeGame(store, {1}, {.replacements = {{0, "Cy"}}}));
        QVERIFY(mergePlayers(store, "Ana", "Cy") && undo(store, {1}));
        QCOMPARE(redo(store, {1}).value().game.nameOf(0), "Cy");

        QVERIFY(changeGame(store, {1}, {.replacements = {{0, "Di"}}}) && mergePlayers(store, "Cy", "Bo"));
        QCOMPARE(undo(store, {1}).error().message,
                 "This would seat Bo twice, since two players have been merged into one.");
    }

    void aRematchKeepsTheValueAndWhetherItCounts()
    {
        TemporaryStore file;
        const Settings settings{.ladder = {3}, .title = "Sunday", .chipValue = 50, .counts = false};
        QVERIFY(startGame(file.store, setupOf("remi500", "Ana Bo", {.settings = settings})));
        const Settings next = rematch(file.store, 1).value().game.settings;
        QVERIFY(next.chipValue == 50 && !next.counts && next.title.isEmpty());
        QCOMPARE(listGames(file.store, {.search = "SUNDAY"}).value().size(), 1U);
    }
};

REMI_SUITE(StoredChangesTest)
#include "changes_test.moc"
