#include "model/game/check.h"
#include "model/game/roster.h"
#include "model/tournament/cash.h"
#include "model/tournament/clock.h"
#include "model/tournament/directing.h"
#include "model/tournament/forecast.h"
#include "tests/model/tournament/night.h"
#include "tests/support/suite.h"

#include <span>

using namespace remi;
using namespace remi::test;

class DirectingTest : public QObject
{
    Q_OBJECT

    static QString cashText(const Cash &cash)
    {
        QString text = QString("%1 %2 %3:").arg(cash.paidIn()).arg(cash.club).arg(cash.pool);
        for (const qint64 prize : cash.prizes)
            text += ' ' + QString::number(prize);
        return text;
    }

    /// Does one of the things that a director might do. Many of them are refused.
    static void meddle(Sitting &night, QRandomGenerator &random)
    {
        const Game &game = night.game;
        const auto anySeat = [&] { return random.bounded(countOf(game.seats)); };
        const SeatId seat = anySeat();
        switch (random.bounded(7)) {
        case 0:
            night.apply(withMove(game, night.state, seat, random.bounded(countOf(night.state.next->tables)) + 1));
            break;
        case 1:
            night.apply(withSwap(game, night.state, seat, anySeat()));
            break;
        case 2:
            night.apply(withLeave(game, night.state, seat));
            break;
        case 3:
            night.apply(withReturn(game, night.state, game.events.empty() ? seat : game.events.back().seat));
            break;
        case 4:
        case 5: {
            const QString name = random.bounded(2) == 0 ? game.nameOf(seat) : 'L' + QString::number(game.seats.size());
            night.apply(withLateEntry(game, night.state, name, random.bounded(2) == 0));
            break;
        }
        default:
            RoundInput input = likelyRound(game.rules, {.players = {seat, seat}}, random);
            input.entries.resize(1);
            input.number = random.bounded(countOf(game.rounds)) + 1;
            input.keepSeats = random.bounded(2) == 0;
            night.apply(withCorrection(game, night.state, input));
        }
    }

    static bool nobodySitsTwice(const Sitting &night)
    {
        for (const Round &round : std::span(night.game.rounds).last(night.game.settings.stageLength())) {
            std::vector<int> times(night.game.seats.size(), 0);
            for (const Table &table : round.tables) {
                if (std::ranges::any_of(table.entries, [&](const Entry &entry) { return ++times[entry.seat] > 1; }))
                    return false;
            }
        }
        return true;
    }

private slots:
    void theWorkedCashBoxes()
    {
        const auto box = [](int players, int rebuys, const ClubSettings &club, const std::vector<int> &fixed = {}) {
            return cashText(cashFor({.prizes = fixed, .club = club}, players, rebuys, players));
        };
        QCOMPARE(box(22, 2, {.buyIn = 100, .clubShare = 10, .prizeShares = {40, 30, 20, 10}}),
                 "2400 240 2160: 864 648 432 216");
        QCOMPARE(box(7, 0, {.buyIn = 25, .clubShare = 10, .prizeShares = {50, 30, 20}}), "175 17 158: 80 47 31");
        QCOMPARE(box(2, 0, {.buyIn = 50, .prizeShares = {50, 30, 20}}), "100 0 100: 70 30");
        QCOMPARE(box(4, 1, {.buyIn = 20, .rebuyPrice = 5}, {60, 40}), "85 -15 100: 60 40");
    }

    void someoneWhoNeverPlayedWinsNoPrize()
    {
        Sitting night(nightFor("remi500", 2, 0, {.buyIn = 100, .prizeShares = {50, 30, 20}}));
        Sitting unplayed = night;
        unplayed.apply(withEarlyEnd(night.game, night.state));
        QCOMPARE(cashText(*unplayed.state.cash), "0 0 0:");

        playPoints(night, 0, {50, 0});
        night.apply(withLateEntry(night.game, night.state, "Late", false));
        QCOMPARE(cashText(*night.state.cash), "300 0 300: 150 90 60");
        night.apply(withEarlyEnd(night.game, night.state));
        QCOMPARE(cashText(*night.state.cash), "300 0 300: 210 90");
        QCOMPARE(night.state.standings[2].place, 0);
        QCOMPARE(night.state.standings[2].prize, 0);
    }

    void aTickIsOfTheSumThatWasDueThen()
    {
        Sitting night(nightFor("remi500", 3, 0, {.buyIn = 100}));
        const auto lines = [&] { return boxLines(night.game, night.state); };
        night.tryChange({.club = withTicks(night.game.settings.club, {toggled(lines().front())})});
        ClubSettings dearer = night.game.settings.club;
        dearer.buyIn = 150;
        night.tryChange({.club = dearer});
        QCOMPARE(lines().front().due, 150);
        QCOMPARE(leftInBox(lines()), 100);
        QCOMPARE(stillDue(night.state, lines()).in, 350);
        QCOMPARE(stillDue(night.state, lines()).out, 450);
    }

    void oneTickForAllTheBuyInsGoesToThoseWhoHadEntered()
    {
        Sitting night(nightFor("remi500", 3, 0, {.buyIn = 100, .ticked = {{"buy-ins", 300}}}));
        night.apply(withLateEntry(night.game, night.state, "Late", true));
        const std::vector<BoxLine> lines = boxLines(night.game, night.state);
        QCOMPARE(mapped<std::vector<qint64>>(lines, &BoxLine::ticked), std::vector<qint64>({100, 100, 100, 0}));
        night.tryChange({.club = withTicks(night.game.settings.club, lines)});
        QCOMPARE(leftInBox(boxLines(night.game, night.state)), 300);

        ClubSettings cheaper{.buyIn = 50, .ticked = {{"buy-ins", 300}}};
        night.tryChange({.club = cheaper});
        QCOMPARE(leftInBox(boxLines(night.game, night.state)), 300);
    }

    void aLeaverComesBackWithTheirOwnStack()
    {
        for (const int roundsMissed : {0, 1}) {
            Sitting night(nightFor("remi500", 4, 0, {.buyIn = 10}));
            const SeatId seat = night.nextTable().players[1];
            playPoints(night, 0, {200, 0, 200, 200});
            night.apply(withLeave(night.game, night.state, seat));
            if (roundsMissed > 0)
                playPoints(night, 0, {0, 0, 0});
            QCOMPARE(night.apply(withReturn(night.game, night.state, seat)), "ok");
            QCOMPARE(night.state.standings[seat].chips, 800);
            QCOMPARE(night.state.standings[seat].chipsWon(), -200);
            QVERIFY(contains(night.nextTable().players, seat));
            QCOMPARE(night.state.cash->paidIn(), 40);
        }
    }

    void playersMoveOnlyBetweenTablesThatHaveNotReported()
    {
        Sitting night(nightFor("remi500", 10, 0, {.entriesClose = 1}));
        const auto seatAt = [&](int table) { return night.state.next->tables[table].players.front(); };
        QCOMPARE(night.apply(withMove(night.game, night.state, seatAt(1), 1)), "table-full");
        const SeatId dealer = seatAt(0);
        QCOMPARE(night.apply(withMove(night.game, night.state, dealer, 2)), "ok");
        QCOMPARE(tableOf(night.state, dealer)->number, 2);
        QCOMPARE(night.apply(withSwap(night.game, night.state, dealer, seatAt(2))), "ok");
        QCOMPARE(tableOf(night.state, dealer)->number, 3);
        playPoints(night, 2, {1, 2, 3});
        QCOMPARE(night.apply(withMove(night.game, night.state, seatAt(1), 3)), "table-reported");
        QCOMPARE(night.apply(withSwap(night.game, night.state, dealer, seatAt(0))), "table-reported");
        QCOMPARE(night.apply(withLateEntry(night.game, night.state, "Late", false)), "entries-closed");
        QCOMPARE(night.apply(withLateEntry(night.game, night.state, "Late", true)), "ok");
        QCOMPARE(tableOf(night.state, 10)->number, 1);
        QCOMPARE(night.apply(withLateEntry(night.game, night.state, "Later", true)), "table-full");
    }

    void aClockHoldsMoments()
    {
        const StageClock paused = StageClock().toggledAt(100).toggledAt(130);
        QCOMPARE(paused.usedAt(999), 30);
        QCOMPARE(paused.toggledAt(1000).usedAt(1005), 35);
        QCOMPARE(paused.toggledAt(1000).usedAt(500), 30);
    }

    void anyNightEndsWithItsMoneyPaidOut_data()
    {
        QTest::addColumn<int>("players");
        QTest::addColumn<int>("nights");
        const bool fewer = qEnvironmentVariableIsSet("REMI_FEWER_CASES");
        for (const auto &[players, nights] :
             {std::pair(2, 40), {3, 40}, {5, 60}, {9, 60}, {14, 40}, {33, 8}, {512, 2}}) {
            if (!fewer || players < 512)
                QTest::addRow("%d", players) << players << (fewer ? 4 : nights);
        }
    }

    void anyNightEndsWithItsMoneyPaidOut()
    {
        QFETCH(const int, players);
        QFETCH(const int, nights);
        for (int seed = 0; seed < nights; ++seed) {
            QRandomGenerator random(1000 * players + seed);
            const bool inSittings = seed % 2 == 1;
            ClubSettings club{.buyIn = 35, .clubShare = 7, .prizeShares = {45, 33, 22}};
            club.sittingRounds = inSittings ? 2 : 0;
            club.seatsByStandings = seed % 4 == 3;
            GameSetup setup = nightFor(seed % 6 == 5 ? "remi7" : "remi500", players, inSittings ? 3 : 0, club, seed);
            setup.settings.ladder = {3, 10, 40, 200};
            Sitting night(setup);
            for (int steps = 0; night.state.next; ++steps) {
                QVERIFY2(steps < 200 + 10 * players, qPrintable(QString("Night %1 is stuck").arg(seed)));
                if (random.bounded(3) == 0 && steps < 60 + players)
                    meddle(night, random);
                else
                    QCOMPARE(night.apply(withRound(night.game, night.state,
                                                   likelyRound(night.game.rules, waitingTable(night), random))),
                             "ok");
                QVERIFY(nobodySitsTwice(night) && hasWholeSittings(night.game));
            }
            qint64 prizes = 0;
            Chips chips = 0;
            for (const Standing &player : night.state.standings) {
                prizes += player.prize;
                chips += player.chipsWon();
            }
            QCOMPARE(night.state.cash->club + prizes, night.state.cash->paidIn());
            QCOMPARE(chips, 0);
        }
    }

    /// These nights are played through the real rules, with other scores than the forecast makes up.
    void aKnockOutLastsAboutAsLongAsWasSaid()
    {
        const int nights = qEnvironmentVariableIsSet("REMI_FEWER_CASES") ? 3 : 11;
        for (const auto &[players, wanted] : {std::pair(8, 8), {8, 16}, {16, 12}, {32, 10}, {64, 12}, {64, 16}}) {
            GameSetup setup = nightFor("remi500", players, 0);
            setup.settings.ladder = ladderFor(setup.settings, players, wanted);
            const int said = forecastOf(setup.settings, players).rounds;
            QVERIFY(std::abs(said - wanted) <= 1);
            std::vector<int> lengths;
            for (QRandomGenerator random(players); countOf(lengths) < nights;) {
                Sitting night(setup);
                while (night.state.next)
                    night.apply(
                        withRound(night.game, night.state, likelyRound(night.game.rules, waitingTable(night), random)));
                lengths.push_back(night.state.roundsCounted);
            }
            std::ranges::sort(lengths);
            qInfo("%d players: said %d, median %d", players, said, lengths[nights / 2]);
            QVERIFY(4 * std::abs(lengths[nights / 2] - said) <= said);
        }
    }
};

REMI_SUITE(DirectingTest)
#include "directing_test.moc"
