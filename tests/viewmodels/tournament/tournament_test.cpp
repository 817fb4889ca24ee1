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
        QStringList names = tables.each(&DrawnTable::names).split(", ");
        names.sort();
        QCOMPARE(names.join(' '), "Ana Bo Cy Di");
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
        director->showRound(1);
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
        QVERIFY(director->join("Flo", {}));
        QCOMPARE(field.each(&FieldRow::figure), "300|200|100|Out|Out|Out");
        desk.undo();
        QCOMPARE(field.each(&FieldRow::figure), "300|200|Out|Out|Out");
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
        desk.app.wall()->turnPage();
        QVERIFY(tables.rows().isEmpty());
    }

    void wallSeats()
    {
        Desk desk;
        const Watched<SeatRow> seats(desk.app.wall(), "seats");
        TournamentModel *director = direct(desk);
        director->showWall();
        desk.app.wall()->turnPage();
        QCOMPARE(seats.each(&SeatRow::name), "Ana|Bo|Cy|Di|Ed");
        director->leave("Bo");
        QCOMPARE(seats.each(&SeatRow::name), "Ana|Cy|Di|Ed");
    }

    void wallPodium()
    {
        Desk desk;
        const Watched<FieldRow> podium(desk.app.wall(), "podium");
        direct(desk)->showWall();
        reachFinal(desk);
        desk.end();
        QCOMPARE(podium.each(&FieldRow::figure), "300|200|Out");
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
        QVERIFY(director->join("Flo", {}));
        QCOMPARE(standings.each(&FieldRow::figure), "300|200|100|Out|Out|Out");
        desk.undo();
        QCOMPARE(standings.each(&FieldRow::figure), "300|200|Out|Out|Out");
    }
};

REMI_SUITE(TournamentListsTest)
#include "tournament_test.moc"
