#include "model/game/consequences.h"
#include "model/game/places.h"
#include "model/game/roster.h"
#include "model/money/money.h"
#include "model/players/names.h"
#include "model/tournament/seating.h"
#include "tests/support/suite.h"
#include "tests/support/table.h"

using namespace remi;
using namespace remi::test;

class TournamentTest : public QObject
{
    Q_OBJECT

    /// Seated by hand: `tables` is "A B C|D E".
    static Sitting seated(const QString &tables, const std::vector<int> &prizes = {})
    {
        Sitting event("remi500", QString(tables).replace('|', ' '),
                      {.settings = {.format = Format::KnockOut, .goal = 100, .ladder = {1}, .prizes = prizes},
                       .tournament = Tournament{"Club"}});
        Game game = event.game;
        game.rounds[0].tables.clear();
        for (const QString &names : tables.split('|')) {
            Table table{.number = countOf(game.rounds[0].tables) + 1};
            for (const QString &name : names.split(' '))
                table.entries.push_back({.seat = findSeat(game, name).value()});
            table.dealer = table.entries.front().seat;
            game.rounds[0].tables.push_back(table);
        }
        event.apply(game);
        return event;
    }

    /// The dealer has a star.
    static QString seating(const Sitting &event)
    {
        QStringList tables;
        for (const OpenTable &table : event.state.next->tables)
            tables << event.names(table.players)
                          .replace(event.game.nameOf(table.dealer), event.game.nameOf(table.dealer) + '*');
        return tables.join('|');
    }

private slots:
    void theSameSeedGivesTheSameDraw()
    {
        const auto draw = [](int seed) {
            return seating(
                Sitting("remi500", "A B C D E F G H I",
                        {.settings = {.format = Format::KnockOut, .goal = 9}, .tournament = Tournament{"Club", seed}}));
        };
        QCOMPARE(draw(7), draw(7));
        QVERIFY(draw(7) != draw(8));
    }

    void aMoverTakesTheLastSeatAndTheDealPassesOn()
    {
        Sitting event = seated("A B C D|E F G H");
        event.play("A=100 B=0 C=0 D=90");
        QVERIFY(!hasFinalPlace(event.game, event.state, 1));
        QCOMPARE(seating(event.play("E=5 F=5 G=5 H=5")), "A D* H|E F* G");
        QVERIFY(hasFinalPlace(event.game, event.state, 1));
        QCOMPARE(event.each(&Standing::place), "1 7 7 6 2 2 2 2");
    }

    void theOneWhoHasMovedLeastMovesNext()
    {
        Sitting event = seated("A B C D|E F G H");
        event.play("A=100 B=0 C=0 D=90").play("E=5 F=5 G=5 H=5");
        for (const char *name : {"I", "J", "K"})
            event.apply(withJoin(event.game, event.state, name, {}));
        QCOMPARE(seating(event.play("A=1 D=1 H=1").play("E=1 F=1 G=1")), "A D H*|E F G*|I* J K");
        for (const SeatId leaver : {9, 10})
            event.apply(withLeave(event.game, event.state, leaver));
        QCOMPARE(seating(event.play("A=1 D=1 H=1").play("E=1 F=1 G=1")), "A D H I*|E* F G");
        for (const SeatId leaver : {5, 6})
            event.apply(withLeave(event.game, event.state, leaver));
        QCOMPARE(event.names(event.play("A=1 D=1 H=1 I=1").state.next->tables[1].players), "E D");
        QCOMPARE(movesInto(event.game, 5).size(), 1U);
    }

    void badReportsAreRefused()
    {
        Sitting event = seated("A B C|D E");
        QCOMPARE(event.tryRound("A=1 B=1 D=1"), "mixed-tables");
        QCOMPARE(event.tryRound("A=1 B=1"), "missing-entry");
        QCOMPARE(event.tryCorrection(1, "A=1"), "unknown-round");
        QCOMPARE(event.play("D=1 E=2").tryRound("D=1 E=2"), "table-reported");
        QCOMPARE(event.apply(withJoin(event.game, event.state, "D", {})), "repeated-player");
    }

    void theKnockedOutArePlacedByOpeningStackAndAboveLeavers()
    {
        Sitting event = seated("A B C|D E F", {60, 30, 10, 5, 2});
        event.play("A=10 B=0 C=10").play("D=20 E=0 F=0");
        event.apply(withLeave(event.game, event.state, 3));
        event.play("A=500 B=0 C=0").play("E=500 F=0").play("A=500 E=0");
        QCOMPARE(event.each(&Standing::place), "1 4 3 6 2 5");
        QCOMPARE(event.each(&Standing::prize), "60 5 10 0 30 2");
    }

    void equalStacksShareThePlaceAndSplitItsPrizes()
    {
        Sitting event = seated("A B C", {60, 30, 11});
        QCOMPARE(event.play("A=0 B=0 C=200").each(&Standing::place), "2 2 1");
        QCOMPARE(event.each(&Standing::prize), "21 20 60");
    }

    void aCorrectionReseatsOnlyARoundThatNoTableHasPlayed()
    {
        Sitting event = seated("A B C|D E F");
        event.play("A=100 B=0 C=90").play("D=5 E=5 F=5");
        Sitting played = event;
        QCOMPARE(seating(event.correct(1, "B=80")), "A B* C|D E* F");

        played.play("A=1 C=1").correct(1, "B=80");
        QCOMPARE(seating(played), "A C*|D E* F");
        QCOMPARE(seating(played.play("D=1 E=1 F=1")), "A C B*|D E F*");
    }

    void aCorrectionSaysWhoSitsElsewhere()
    {
        Sitting event = seated("A B C|D E F|G H I");
        event.play("A=100 B=0 C=90").play("D=5 E=5 F=5").play("G=5 H=5 I=5");
        QCOMPARE(seating(event), "D E* F A|G H* I C");
        const GameState before = event.state;
        event.correct(1, "B=80");
        QCOMPARE(
            changeWarnings(event.game, before, event.game, event.state).join(' '),
            "B is back in. A moves from table 2 to table 1. B sits down at table 1. C moves from table 3 to table 1.");
    }

    void aRebuyStandsWhenACorrectionBringsThePlayerBack()
    {
        Sitting event = seated("A B C");
        event.play("A=100 B=0 C=90").apply(withJoin(event.game, event.state, "B", {}));
        QCOMPARE(event.correct(1, "B=70").each(&Standing::chips), "140 170 90");
    }

    void aPastedListIsReadAsPeopleWriteIt()
    {
        const QStringList names{"Ana", "Pop, Bo", "Cy"};
        QCOMPARE(namesInList("Ana\r\n\r\n\"Pop, Bo\";;\r\n Cy \n").value(), names);
        QCOMPARE(namesInList("1. Ana\n2) Pop, Bo\n- Cy").value(), names);
        QCOMPARE(namesInList("Ana, Bo;Cy\n").value(), QStringList({"Ana", "Bo", "Cy"}));
        QVERIFY(namesInList("Ana\nBo\t12").error().message.startsWith("Line 2"));
    }

    void aChipIsWorthWholeMinorUnits()
    {
        QCOMPARE(parseChipValue("0,5").value(), 50);
        QCOMPARE(parseChipValue(".05").value(), 5);
        QCOMPARE(moneyText(123405), "1,234.05");
        for (const char *bad : {"0", "0.005", "1,000", "-1", "", "1e2"})
            QCOMPARE(outcome(parseChipValue(bad)), "bad-number");
    }
};

REMI_SUITE(TournamentTest)
#include "tournament_test.moc"
