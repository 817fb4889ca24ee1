#include "app/service/ledger.h"
#include "app/service/players.h"
#include "app/viewmodels/history/historymodel.h"
#include "app/viewmodels/league/leaguemodel.h"
#include "app/viewmodels/money/moneymodel.h"
#include "app/viewmodels/play/homemodel.h"
#include "app/viewmodels/play/rostermodel.h"
#include "app/viewmodels/players/playermodel.h"
#include "tests/viewmodels/desk.h"

using namespace remi;
using namespace remi::test;

/// Tests the lists that are made from past games: the history, the league, the money and the home page.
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
        QCOMPARE(games.each(&HistoryRow::game, &GameCardRow::gameId), "2|1");
        QCOMPARE(games.each(&HistoryRow::startsMonth), "true|false");
        QCOMPARE(games.rows()[0].game.totals, QList<TotalCell>({{"Cy", "0", false}, {"Di", "500", true}}));
        partOf<FilterModel>(history, "filter")->setSearch("Bo");
        QCOMPARE(games.each(&HistoryRow::game, &GameCardRow::gameId), "1");
    }

    void aPeriodThatEndsBeforeItStartsChangesNothing()
    {
        Desk desk;
        FilterModel filter(desk.session(), nullptr);
        QVERIFY(filter.setDates("2024", "2024"));
        QVERIFY(!filter.setDates("2025", "2024"));
        QCOMPARE(desk.error(), "The period ends on 31 Dec 2024, before it starts on 1 Jan 2025.");
        QVERIFY(!filter.setDates("2025-02-30", ""));
        QCOMPARE(filter.periodName(), "2024");
    }

    void league()
    {
        Desk desk;
        const Watched<LeagueRow> players(desk.open<LeagueModel>(Page::League), "players");
        finish(desk, "Ana Bo", "Ana=0 Bo=500");
        QTRY_COMPARE(players.each(&LeagueRow::player, &PlayerRow::name), "Bo|Ana");
        finish(desk, "Bo Cy", "Bo=500 Cy=0");
        QTRY_COMPARE(players.each(&LeagueRow::wins), "2|0|0");
        QVERIFY(mergePlayers(desk.store(), "Cy", "Ana"));
        emit desk.session().dataChanged();
        QTRY_COMPARE(players.each(&LeagueRow::games), "2|2");
    }

    void aPlayersRecord()
    {
        Desk desk;
        finish(desk, "Ana Bo", "Ana=500 Bo=0");
        desk.open<LeagueModel>(Page::League)->openPlayer("Ana");
        auto *player = desk.page<PlayerModel>();
        const Watched<RivalRow> rivals(player, "rivals");
        QTRY_COMPARE(rivals.each(&RivalRow::ahead), "1");
        for (const QString entries : {"Ana=0 Bo=30", "Ana=25 Bo=0"}) {
            desk.start("remi7", "Ana Bo");
            desk.play(entries);
            desk.end();
        }
        QTRY_COMPARE(rivals.each(&RivalRow::behind), "1");
        QCOMPARE(player->kindNames(), QStringList({"Norwegian Remi", "Remi 500"}));
        QCOMPARE(player->tiles()[1], LabelledFigure({"2", "Wins", "67%"}));
        QCOMPARE(player->contracts().first().spoken, "3-3: 12.5, against the table's 13.8");
        bin(desk);
        QTRY_COMPARE(rivals.each(&RivalRow::behind), "0");
    }

    void aDebtThatIsNoLongerOwedIsNotPaidAgain()
    {
        Desk desk;
        desk.startForChips("Ana Bo");
        desk.play("Ana=10 Bo=0");
        desk.follow(changeGame(desk.store(), {desk.view.game.id}, {.chipValue = 50}));
        auto *money = desk.open<MoneyModel>(Page::Money);
        const Watched<DebtRow> debts(money, "debts");
        QCOMPARE(debts.each(&DebtRow::typed), "15");
        money->payInFull("Bo", "Ana", "15");
        money->payInFull("Bo", "Ana", "15");
        QVERIFY(debts.rows().isEmpty());
        QCOMPARE(listPayments(desk.store())->size(), 1U);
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
        QCOMPARE(games.each(&RulesRow::rulesId), "liverpool|remi7|remi500");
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
