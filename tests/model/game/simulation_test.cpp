#include "model/game/roster.h"
#include "model/tournament/seating.h"
#include "tests/support/suite.h"
#include "tests/support/table.h"

#include <QRandomGenerator>
#include <QSet>
#include <numeric>

using namespace remi;
using namespace remi::test;

class SimulationTest : public QObject
{
    Q_OBJECT

    /// The most who can keep their table, over every way to hand out the table sizes.
    static int mostWhoCanStay(const std::vector<int> &survivors, int players)
    {
        const int small = players / tablesFor(players);
        const int largeTables = players % tablesFor(players);
        const int smallTables = tablesFor(players) - largeTables;
        std::vector best(smallTables + 1, std::vector(largeTables + 1, 0));
        for (const int there : survivors) {
            for (int s = smallTables; s >= 0; --s) {
                for (int l = largeTables; l >= 0; --l)
                    best[s][l] = std::max({best[s][l], s > 0 ? best[s - 1][l] + std::min(there, small) : 0,
                                           l > 0 ? best[s][l - 1] + std::min(there, small + 1) : 0});
            }
        }
        return best[smallTables][largeTables];
    }

    static void checkSeating(const Sitting &event)
    {
        const Round &round = event.game.rounds.back();
        QSet<SeatId> seated;
        std::vector<int> sizes;
        for (const Table &table : round.tables) {
            sizes.push_back(countOf(table.entries));
            QVERIFY(contains(seatsOf(table), table.dealer));
            for (const SeatId seat : seatsOf(table))
                seated << seat;
        }
        const int players = countOf(event.state.lastEntrants);
        QCOMPARE(std::accumulate(sizes.begin(), sizes.end(), 0), players);
        QCOMPARE(seated, QSet<SeatId>(event.state.lastEntrants.begin(), event.state.lastEntrants.end()));
        QCOMPARE(countOf(sizes), (players + 3) / 4);
        QVERIFY(std::ranges::max(sizes) - std::ranges::min(sizes) <= 1);

        const int number = countOf(event.game.rounds);
        if (number == 1 || sizes.size() == 1)
            return;
        std::vector<int> survivors;
        for (const Table &table : event.game.rounds[number - 2].tables)
            survivors.push_back(static_cast<int>(
                std::ranges::count_if(seatsOf(table), [&](SeatId seat) { return seated.contains(seat); })));
        QCOMPARE(players - countOf(movesInto(event.game, number)), mostWhoCanStay(survivors, players));
    }

    static void checkChips(const Sitting &event)
    {
        Chips held = 0;
        Chips issued = 0;
        for (const Standing &player : event.state.standings) {
            QVERIFY(player.chips >= 0 && (player.chips > 0) == player.isPlaying());
            held += player.chips + player.takenAway;
            issued += player.issued;
        }
        QCOMPARE(held, issued);
        const auto joins = std::ranges::count_if(event.game.events, [](const RosterEvent &one) {
            return one.kind == RosterEvent::Kind::Join && !one.returns;
        });
        QCOMPARE(issued, (std::ranges::count(event.game.seats, false, &Seat::joinedLate) + joins) * defaultStack);
    }

    static void randomStep(Sitting &event, QRandomGenerator &random, QHash<QString, int> &done)
    {
        const Game &game = event.game;
        const auto anyOf = [&](const auto &list) { return list[random.bounded(countOf(list))]; };
        const auto entryFor = [&](SeatId seat) { return Entry{seat, random.bounded(16) * 10, random.bounded(4) * 10}; };
        const SeatId anyone = random.bounded(countOf(game.seats));
        const int roll = random.bounded(event.state.next->number < 14 ? 24 : 200);
        if (roll == 0) {
            ++done["leave " + event.apply(withLeave(game, event.state, anyone))];
        } else if (roll == 1) {
            ++done["rebuy " + event.apply(withJoin(game, event.state, game.nameOf(anyone), {}))];
        } else if (roll == 2) {
            ++done["late " + event.apply(withJoin(game, event.state, QString("Late %1").arg(game.seats.size()), {}))];
        } else if (roll < 6) {
            const int number = random.bounded(countOf(game.rounds)) + 1;
            const SeatId seat = anyOf(anyOf(game.rounds[number - 1].tables).entries).seat;
            ++done["correct " + event.apply(withCorrection(game, event.state, {{entryFor(seat)}, number}))];
        } else {
            std::vector<OpenTable> open = event.state.next->tables;
            std::erase_if(open, [](const OpenTable &table) { return table.reported; });
            QVERIFY(!open.empty());
            RoundInput input;
            for (const SeatId seat : anyOf(open).players)
                input.entries.push_back(entryFor(seat));
            QCOMPARE(event.apply(withRound(game, event.state, input)), "ok");
        }
    }

    static void playToTheEnd(int players, int seed, QHash<QString, int> &done)
    {
        GameSetup setup{.rules = preset("remi500"),
                        .settings = {.format = Format::KnockOut, .goal = defaultStack, .prizes = {101, 50}},
                        .tournament = Tournament{"Club", seed}};
        for (int player = 0; player < players; ++player)
            setup.players << QString::number(player);
        Sitting event(setup);
        checkSeating(event);
        QRandomGenerator random(seed);
        while (event.state.next && !QTest::currentTestFailed()) {
            const auto seating = [&] { return std::pair(event.game.rounds.size(), lastSeating(event.game)); };
            const auto before = seating();
            const size_t events = event.game.events.size();
            randomStep(event, random, done);
            checkChips(event);
            // Someone who was withdrawn and comes back takes a free seat, which is no new seating.
            const bool isBack = event.game.events.size() > events && event.game.events.back().returns;
            if (seating() != before && !isBack)
                checkSeating(event);
            QVERIFY2(event.game.rounds.size() < 200, "The event is stuck");
        }
        Chips paid = 0;
        for (const Standing &player : event.state.standings) {
            const auto ahead = std::ranges::count_if(event.state.standings, [&](const Standing &other) {
                return other.hasPlayed && other.place < player.place;
            });
            QCOMPARE(player.place, player.hasPlayed ? ahead + 1 : 0);
            paid += player.prize;
        }
        // Someone who leaves before the first round ends a game for two, and then nobody has played for a prize.
        QCOMPARE(paid, event.state.roundsCounted == 0 ? 0 : 151);
        for (const RoundResult &round : event.state.rounds)
            done["tie"] += static_cast<int>(std::ranges::count_if(
                round.tables, [](const TableResult &table) { return table.winners.seats.size() > 1; }));
    }

    static std::vector<Seats> lastSeating(const Game &game)
    {
        std::vector<Seats> tables;
        for (const Table &table : game.rounds.back().tables)
            tables.push_back(seatsOf(table));
        return tables;
    }

private slots:
    void everyEventKeepsItsChipsAndItsTablesAndEnds()
    {
        QHash<QString, int> done;
        const bool fewer = qEnvironmentVariableIsSet("REMI_FEWER_CASES");
        std::vector<int> fields = fewer ? std::vector{65} : std::vector{63, 64, 65, 129, 255, 511, 512};
        for (int run = 0; run < (fewer ? 39 : 390); ++run)
            fields.push_back(2 + run % 39);
        for (int seed = 0; seed < countOf(fields); ++seed) {
            playToTheEnd(fields[seed], seed, done);
            QVERIFY2(!QTest::currentTestFailed(),
                     qPrintable(QString("%1 players, seed %2").arg(fields[seed]).arg(seed)));
        }
        for (const char *step : {"leave ok", "rebuy ok", "late ok", "correct ok", "tie"})
            QVERIFY2(done[step] > (fewer ? 0 : 50), step);
    }
};

REMI_SUITE(SimulationTest)
#include "simulation_test.moc"
