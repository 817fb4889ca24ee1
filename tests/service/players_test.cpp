#include "app/service/gamelists.h"
#include "app/service/imports.h"
#include "app/service/importundo.h"
#include "app/service/players.h"
#include "app/service/sharing.h"
#include "database/sharestore.h"
#include "model/game/kind.h"
#include "tests/support/suite.h"
#include "tests/support/table.h"

using namespace remi;
using namespace remi::test;

class PlayersTest : public QObject
{
    Q_OBJECT

    static GameId start(Store &store, const QString &players)
    {
        return startGame(store, setupOf("remi7", players)).value().game.id;
    }

    static qint64 importGameOf(Store &store, const QString &players)
    {
        Game game = newGame(setupOf("remi7", players)).value();
        game.uuid = players;
        Progress progress;
        return runImport(store, {.games = {game}}, "sheet", progress).result().value().batch.value();
    }

    static int found(Store &store, const GameFilter &filter) { return countOf(listGames(store, filter).value()); }

private slots:
    void aJoinIsNotRedoneForSomeoneMergedIntoTheGame()
    {
        TemporaryStore temporary;
        Store &store = temporary.store;
        const GameRef game{start(store, "Ana Bo")};
        QVERIFY(joinGame(store, game, "Cy") && undo(store, game) && mergePlayers(store, "Cy", "Ana"));
        QCOMPARE(outcome(redo(store, game)), "repeated-player");
        QCOMPARE(viewGame(store, game.id).value().game.seats.size(), 2U);
    }

    void aMergeKeepsThePhoneSeat()
    {
        TemporaryStore temporary;
        Store &store = temporary.store;
        const QString key = shareGame(store, start(store, "Ana Bo")).value().key;
        start(store, "Anna Cy");
        storePhoneSeat(store.db(), key, playerNamed(store, "Ana").value().id, "her phone");
        const PlayerId anna = mergePlayers(store, "Ana", "Anna").value().id;
        QVERIFY(loadPhoneSeats(store.db(), key) == (PhoneSeats{{anna, "her phone"}}));
    }

    void takingBackAnImportLeavesNoPlayerBehind()
    {
        TemporaryStore temporary;
        Store &store = temporary.store;
        QVERIFY(undoImport(store, importGameOf(store, "ANNA Bo")));
        QCOMPARE(outcome(playerNamed(store, "Bo")), "unknown-player");
        QCOMPARE(viewGame(store, start(store, "Anna Cy")).value().game.nameOf(0), "Anna");
        QCOMPARE(outcome(renamePlayer(store, "Cy", "Bo")), "ok");
    }

    void takingBackAnImportKeepsAPlayerWhoseJoinCanBeRedone()
    {
        TemporaryStore temporary;
        Store &store = temporary.store;
        const qint64 batch = importGameOf(store, "Cy Di");
        const GameRef game{start(store, "Ana Bo")};
        QVERIFY(joinGame(store, game, "Cy") && undo(store, game) && undoImport(store, batch));
        QCOMPARE(redo(store, game).value().game.nameOf(2), "Cy");
    }

    void someoneWithNoGameHoldsNoName()
    {
        TemporaryStore temporary;
        Store &store = temporary.store;
        const GameRef game{start(store, "Ana Bo")};
        QVERIFY(joinGame(store, game, "CY") && undo(store, game) && joinGame(store, game, "Di") && undo(store, game));
        QCOMPARE(viewGame(store, start(store, "Cy Eva")).value().game.nameOf(0), "Cy");
        QCOMPARE(outcome(renamePlayer(store, "Eva", "Di")), "ok");
    }

    void aSearchIgnoresTheCaseOfEveryLetter()
    {
        TemporaryStore temporary;
        Store &store = temporary.store;
        QVERIFY(changeGame(store, {start(store, "Ana Bo")}, {.note = "ÅRSMØTE på hytta"}));
        QVERIFY(startGame(store, setupOf("remi500", "Åse Bo",
                                         {.settings = {.format = Format::KnockOut, .goal = 100},
                                          .tournament = Tournament{"ȘAH Årsmøte"}})));
        QCOMPARE(found(store, {.search = "årsmøte"}), 2);
        QCOMPARE(found(store, {.search = "A\u030Arsmøte  PÅ"}), 1);
        QCOMPARE(found(store, {.search = "șah ÅSE"}), 1);
        QCOMPARE(found(store, {.search = "%"}), 0);
    }

    void houseRulesCalledTournamentMakeNoTournament()
    {
        TemporaryStore temporary;
        Store &store = temporary.store;
        GameSetup setup = setupOf("points-high", "Ana Bo");
        setup.rules.id = "tournament";
        const Game game = startGame(store, setup).value().game;
        QVERIFY(saveRound(store, {game.id}, inputFrom(game, "Ana=5 Bo=3")) && endGame(store, {game.id}));
        QCOMPARE(found(store, {.kind = tournamentKind}), 0);
        QCOMPARE(found(store, {.kind = kindOf(setup.rules)}), 1);
        Progress progress;
        const Statistics statistics = gatherStatistics(store, {}, progress).result().value();
        QCOMPARE(statistics.begin()->second.records.begin()->first, "rules:tournament");
    }
};

REMI_SUITE(PlayersTest)
#include "players_test.moc"
