#include "app/service/players.h"
#include "app/viewmodels/history/historymodel.h"
#include "app/viewmodels/play/homemodel.h"
#include "app/viewmodels/play/rostermodel.h"
#include "app/viewmodels/players/playermodel.h"
#include "app/viewmodels/players/playersmodel.h"
#include "tests/viewmodels/desk.h"

using namespace remi;
using namespace remi::test;

/// Tests the lists that are made from past games: the history, the players and the home page.
class HistoryListsTest : public QObject
{
    Q_OBJECT

    static void finish(Desk &desk, const QString &players, const QString &entries)
    {
        desk.start("remi500", players);
        desk.play(entries);
    }

    static void bin(Desk &desk) { desk.follow(setInBin(desk.store(), {desk.view.game.id}, true)); }

private slots:
    void games()
    {
        Desk desk;
        auto *history = desk.open<HistoryModel>(Page::History);
        const Watched<HistoryRow> games(history, "games");
        finish(desk, "Ana Bo", "Ana=500 Bo=0");
        finish(desk, "Cy Di", "Cy=0 Di=500");
        QCOMPARE(games.each(&HistoryRow::game, &GameRow::status), "Di wins|Ana wins");
        QCOMPARE(games.each(&HistoryRow::startsDay), "true|false");
        partOf<FilterModel>(history, "filter")->setProperty("search", "Bo");
        QCOMPARE(games.each(&HistoryRow::game, &GameRow::status), "Ana wins");
    }

    void leaderboard()
    {
        Desk desk;
        const Watched<BoardRow> players(desk.open<PlayersModel>(Page::Players), "players");
        finish(desk, "Ana Bo", "Ana=0 Bo=500");
        QTRY_COMPARE(players.each(&BoardRow::player, &PlayerRow::name), "Bo|Ana");
        finish(desk, "Bo Cy", "Bo=500 Cy=0");
        QTRY_COMPARE(players.each(&BoardRow::wins), "2|0|0");
        QVERIFY(mergePlayers(desk.store(), "Cy", "Ana"));
        emit desk.session().dataChanged();
        QTRY_COMPARE(players.each(&BoardRow::detail), "2 games|2 games");
    }

    void recordCards()
    {
        Desk desk;
        finish(desk, "Ana Bo", "Ana=500 Bo=0");
        desk.open<PlayersModel>(Page::Players)->openPlayer("Ana");
        const Watched<RecordCard> cards(desk.page<PlayerModel>(), "cards");
        QTRY_COMPARE(cards.each(&RecordCard::title), "All games|Remi 500|Head to head");
        desk.start("remi7", "Ana Bo");
        desk.play("Ana=0 Bo=30");
        desk.end();
        QTRY_COMPARE(cards.each(&RecordCard::title), "All games|Remi 500|Norwegian Remi|Head to head");
        QCOMPARE(cards.rows().first().figures.first().value, "2");
        bin(desk);
        QTRY_COMPARE(cards.each(&RecordCard::title), "All games|Remi 500|Head to head");
    }

    void runningGames()
    {
        Desk desk;
        const Watched<GameRow> running(desk.page<HomeModel>(), "running");
        desk.start("remi7", "Ana Bo");
        desk.play("Ana=0 Bo=30");
        QCOMPARE(running.each(&GameRow::status), "Round 2 of 7 · Bo deals");
        desk.end();
        QVERIFY(running.rows().isEmpty());
    }

    void recentTables()
    {
        Desk desk;
        const Watched<GameRow> recent(desk.page<HomeModel>(), "recent");
        finish(desk, "Ana Bo", "Ana=500 Bo=0");
        finish(desk, "Cy Di", "Cy=0 Di=500");
        QCOMPARE(recent.each(&GameRow::playerNames), "Cy, Di|Ana, Bo");
        bin(desk);
        QCOMPARE(recent.each(&GameRow::playerNames), "Ana, Bo");
    }

    void mainGames()
    {
        Desk desk;
        const Watched<RulesRow> games(desk.page<HomeModel>(), "mainGames");
        desk.start("liverpool", "Ana Bo");
        QCOMPARE(games.each(&RulesRow::rulesId), "remi500|remi7");
    }

    void playersToPick()
    {
        Desk desk;
        desk.start("remi7", "Ana Bo");
        desk.page<HomeModel>()->newGame("remi7");
        auto *roster = partOf<RosterModel>(desk.app.current(), "roster");
        const Watched<SeatChoice> players(roster, "players");
        QVERIFY(roster->addName("Cy"));
        roster->toggle("Ana");
        QCOMPARE(players.each(&SeatChoice::player, &PlayerRow::name), "Ana|Bo|Cy");
        QCOMPARE(players.each(&SeatChoice::seatNumber), "2|0|1");
        roster->toggle("Cy");
        QCOMPARE(players.each(&SeatChoice::seatNumber), "1|0|0");
    }
};

REMI_SUITE(HistoryListsTest)
#include "history_test.moc"
