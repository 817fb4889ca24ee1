#include "app/viewmodels/tournament/newtournamentmodel.h"
#include "app/viewmodels/tournament/tournamentmodel.h"
#include "tests/viewmodels/desk.h"

using namespace remi;
using namespace remi::test;

class TournamentListsTest : public QObject
{
    Q_OBJECT

    static TournamentModel *direct(Desk &desk)
    {
        desk.startTournament("Ana Bo Cy Di Ed");
        return desk.openGame<TournamentModel>();
    }

    /// Reports a table at which the first player takes all the chips of the others.
    static void sweep(Desk &desk, int tableIndex)
    {
        const QStringList names = namesOf(desk.view.game, desk.view.state.next->tables.at(tableIndex).players);
        desk.play(names.first() + "=200 " + names.mid(1).join("=0 ") + "=0");
    }

    static void reachFinal(Desk &desk)
    {
        sweep(desk, 0);
        sweep(desk, 1);
    }

private slots:
    void drawnTables()
    {
        Desk desk;
        const auto *page = desk.open<NewTournamentModel>(Page::NewTournament);
        auto *roster = partOf<RosterModel>(page, "roster");
        const Watched<DrawnTable> tables(page, "tables");
        QVERIFY(roster->addList("Ana, Bo, Cy, Di, Ed"));
        QCOMPARE(tables.each(&DrawnTable::number), "1|2");
        roster->toggle("Ed");
        QStringList names;
        std::ranges::transform(tables.rows().first().players, std::back_inserter(names), &PlayerRow::name);
        names.sort();
        QCOMPARE(names.join(' '), "Ana Bo Cy Di");
    }

    void playersAtOneTableHaveDiscsThatDiffer()
    {
        Desk desk;
        const auto *page = desk.open<NewTournamentModel>(Page::NewTournament);
        const Watched<DrawnTable> tables(page, "tables");
        QVERIFY(partOf<RosterModel>(page, "roster")->addList("Kristine, Kristofer"));
        const QList<PlayerRow> players = tables.rows().first().players;
        QVERIFY(players[0].disc != players[1].disc);
    }

    void membersAreListedUnderTheirLetters()
    {
        Desk desk;
        desk.startTournament("Bo Ana Bea Cy");
        auto *page = desk.open<NewTournamentModel>(Page::NewTournament);
        const Watched<MemberRow> members(page, "members");
        partOf<RosterModel>(page, "roster")->toggle("Bo");
        QCOMPARE(members.each(&MemberRow::name), "Ana|Bea|Bo|Cy");
        QCOMPARE(members.each(&MemberRow::letter), "A|B||C");
        QCOMPARE(members.each(&MemberRow::ticked), "false|false|true|false");
    }

    void aReportedTableShowsWhatItDidToEachStack()
    {
        Desk desk;
        const Watched<TableRow> tables(direct(desk), "tables");
        sweep(desk, 0);
        QStringList seats;
        for (const TableRow &table : tables.rows()) {
            for (const SeatRow &seat : table.seats)
                seats << seat.change + ' ' + seat.figure;
        }
        QCOMPARE(seats.join('|'), "+200 300|−100 Out|−100 Out| 100| 100");
    }

    void aPlaceWithNoPrizeNamesItsUnitOnThePodium()
    {
        Desk desk;
        desk.session().setPreference("currency", "kr");
        const Watched<PodiumStep> podium(direct(desk), "podium");
        desk.follow(changeGame(desk.store(), {desk.view.game.id}, {.club = ClubSettings{.buyIn = 20}}));
        reachFinal(desk);
        desk.end();
        QCOMPARE(podium.each(&PodiumStep::figure), "200 chips|100\u00A0kr|Out, round 1");
    }

    void directorsTables()
    {
        Desk desk;
        TournamentModel *director = direct(desk);
        const Watched<TableRow> tables(director, "tables");
        sweep(desk, 0);
        QCOMPARE(tables.each(&TableRow::stage), "Reported|Playing");
        sweep(desk, 1);
        QCOMPARE(tables.each(&TableRow::title), "Final table");
        director->showStage(1);
        QCOMPARE(tables.each(&TableRow::title), "Table 1|Table 2");
    }

    void directorsField()
    {
        Desk desk;
        TournamentModel *director = direct(desk);
        const Watched<FieldRow> field(director, "field");
        QVERIFY(field.rows().isEmpty());
        director->setProperty("fieldInView", true);
        reachFinal(desk);
        QCOMPARE(field.each(&FieldRow::figure), "300|200|Out|Out|Out");
        QVERIFY(partOf<DirectingModel>(director, "directing")->enter("Flo", false));
        QCOMPARE(field.each(&FieldRow::figure), "300|200|100|Out|Out|Out");
        desk.undo();
        QCOMPARE(field.each(&FieldRow::figure), "300|200|Out|Out|Out");
    }

    void theClockRunsPausesAndStartsAgainWithEachRound()
    {
        Desk desk;
        QDateTime now(QDate(2026, 12, 18), QTime(19, 0));
        desk.store().now = [&] { return now; };
        TournamentModel *director = direct(desk);
        auto *clock = partOf<ClockModel>(director, "clock");
        QCOMPARE(clock->property("time"), "");
        desk.follow(changeGame(desk.store(), {desk.view.game.id}, {.club = ClubSettings{.minutes = 15}}));
        clock->toggle();
        now = now.addSecs(61);
        clock->toggle();
        now = now.addSecs(500);
        clock->toggle();
        QCOMPARE(clock->property("time"), "13:59");
        now = now.addSecs(900);
        QTRY_COMPARE(clock->property("time"), "+01:01");
        reachFinal(desk);
        QCOMPARE(clock->property("time"), "15:00");
        QVERIFY(clock->isRunning());
        desk.undo();
        QCOMPARE(clock->property("time"), "+01:01");
        desk.store().now = [] { return QDateTime::currentDateTime(); };
    }

    void wallFigures()
    {
        Desk desk;
        const Watched<WallFigure> figures(desk.app.wall(), "figures");
        direct(desk)->showWall();
        QCOMPARE(figures.each(&WallFigure::figure), "5|1|1");
        reachFinal(desk);
        QCOMPARE(figures.each(&WallFigure::figure), "2|1|1");
        desk.end();
        QVERIFY(figures.rows().isEmpty());
    }

    void wallTables()
    {
        Desk desk;
        const Watched<TableRow> tables(desk.app.wall(), "tables");
        direct(desk)->showWall();
        sweep(desk, 1);
        QCOMPARE(tables.each(&TableRow::reported), "false|true");
        QCOMPARE(desk.app.wall()->property("texts").value<NightTexts>().waiting, "Waiting for table 1");
        desk.app.wall()->turnPage();
        QCOMPARE(tables.rows().size(), 2);
    }

    void wallSeats()
    {
        Desk desk;
        const Watched<SeatRow> seats(desk.app.wall(), "seats");
        desk.startTournament("Q P O N M L K J I H G F E D C B A Z");
        auto *director = desk.openGame<TournamentModel>();
        director->showWall();
        QVERIFY(seats.each(&SeatRow::name).startsWith("A|B|C|"));
        director->leave("B");
        QVERIFY(seats.each(&SeatRow::name).startsWith("A|C|"));
    }

    void wallPodium()
    {
        Desk desk;
        const Watched<PodiumStep> podium(desk.app.wall(), "podium");
        direct(desk)->showWall();
        reachFinal(desk);
        desk.end();
        QCOMPARE(podium.each(&PodiumStep::figure), "200 chips|300 chips|Out, round 1");
        desk.undo();
        QVERIFY(podium.rows().isEmpty());
    }

    void wallStandings()
    {
        Desk desk;
        const Watched<FieldRow> standings(desk.app.wall(), "standings");
        TournamentModel *director = direct(desk);
        director->showWall();
        reachFinal(desk);
        QVERIFY(partOf<DirectingModel>(director, "directing")->enter("Flo", false));
        QCOMPARE(standings.each(&FieldRow::figure), "300|200|100|Out|Out|Out");
        desk.undo();
        QCOMPARE(standings.each(&FieldRow::figure), "300|200|Out|Out|Out");
    }
};

REMI_SUITE(TournamentListsTest)
#include "tournament_test.moc"
