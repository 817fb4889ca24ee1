#include "model/game/evaluate.h"
#include "model/game/roster.h"
#include "model/players/league.h"
#include "tests/support/random.h"
#include "tests/support/suite.h"

using namespace remi;
using namespace remi::test;

class LeagueTableTest : public QObject
{
    Q_OBJECT

    /// A player's id is the first letter of their name.
    static void add(LeagueTally &tally, Game game)
    {
        for (Seat &seat : game.seats)
            seat.player.id = seat.player.name.front().unicode();
        tally.add(game, evaluate(game));
    }

    static Game ended(const QString &players, const QString &entries)
    {
        Sitting table("points-low", players);
        table.play(entries).apply(withEarlyEnd(table.game, table.state));
        return table.game;
    }

    static QString rowsOf(const League &league)
    {
        QStringList rows;
        for (const LeaguePlayer &player : league.players)
            rows << QString("%1 %2 %3/%4")
                        .arg(player.rank)
                        .arg(player.player.name)
                        .arg(player.points)
                        .arg(player.mostPoints);
        return rows.join(", ");
    }

private slots:
    void theWorkedLeague()
    {
        LeagueTally tally;
        add(tally, ended("Ana Bo Cy Di", "Ana=100 Bo=150 Cy=150 Di=200"));
        add(tally, ended("Ana Bo", "Ana=90 Bo=40"));
        add(tally, ended("Bo Cy Di", "Bo=10 Cy=5 Di=70"));
        QCOMPARE(rowsOf(tally.table({})), "1 Bo 7/12, 1 Cy 7/10, 3 Ana 6/8, 4 Di 0/10");
        // Di's two results are equal, so the smaller game is the one that counts.
        const League best = tally.table(1);
        QCOMPARE(rowsOf(best), "1 Ana 6/6, 2 Cy 4/4, 3 Bo 3/6, 4 Di 0/4");
        QCOMPARE(best.players[2].results.size(), 3U);
        QCOMPARE(best.players[2].wins, 1);
    }

    void winsPartThoseWhoAreLevelOnPoints()
    {
        LeagueTally tally;
        add(tally, ended("Ana Bo Cy", "Ana=2 Bo=1 Cy=3"));
        add(tally, ended("Di Ed", "Di=1 Ed=2"));
        QCOMPARE(rowsOf(tally.table({})), "1 Bo 4/4, 2 Di 2/2, 3 Ana 2/4, 4 Cy 0/4, 4 Ed 0/2");
    }

    void leaversComeLastAndLevel()
    {
        Sitting table("points-low", "Ana Bo Cy Di");
        table.play("Ana=50 Bo=60 Cy=1 Di=2");
        for (const SeatId seat : {2, 3})
            QCOMPARE(table.apply(withLeave(table.game, table.state, seat)), "ok");
        table.apply(withEarlyEnd(table.game, table.state));
        LeagueTally tally;
        add(tally, table.game);
        QCOMPARE(rowsOf(tally.table({})), "1 Ana 6/6, 2 Bo 4/6, 3 Cy 1/6, 3 Di 1/6");
    }

    void onlyFinishedGamesThatCountAreCounted()
    {
        LeagueTally tally;
        add(tally, Sitting("points-low", "Ana Bo").play("Ana=1 Bo=2").game);
        Game game = ended("Ana Bo", "Ana=1 Bo=2");
        game.inBin = true;
        add(tally, game);
        game.inBin = game.settings.counts = false;
        add(tally, game);
        QVERIFY(tally.table({}).games.empty());
    }

    void aLeagueAgreesWithANaiveCount()
    {
        QVERIFY(rc::check([] {
            LeagueTally tally;
            std::map<QString, std::vector<std::pair<int, int>>> results;
            for (int games = pick(1, 6); games > 0; --games) {
                Sitting table(randomSetup());
                for (int steps = 0; table.state.next && (steps == 0 || pick(0, 5) > 0); ++steps) {
                    if (steps > 0 && pick(0, 4) == 0)
                        table.apply(withLeave(table.game, table.state, table.nextTable().players.front()));
                    else
                        table.apply(withRound(table.game, table.state,
                                              randomRound(table.game, *table.state.next, table.nextTable())));
                }
                table.apply(withEarlyEnd(table.game, table.state));
                add(tally, table.game);
                const auto placeOf = [](const Standing &one) {
                    return one.presence == Presence::Left ? 99 : one.place;
                };
                std::vector<Standing> played = table.state.standings;
                std::erase_if(played, [](const Standing &one) { return !one.hasPlayed; });
                for (SeatId seat = 0; seat < countOf(table.game.seats); ++seat) {
                    const int own = placeOf(table.state.standings[seat]);
                    int points = -1;
                    for (const Standing &other : played)
                        points += own < placeOf(other) ? 2 : own == placeOf(other) ? 1 : 0;
                    if (table.state.standings[seat].hasPlayed)
                        results[table.game.nameOf(seat)].emplace_back(-points, 2 * countOf(played) - 2);
                }
            }
            const int best = pick(1, 7);
            const League league = tally.table(best);
            RC_ASSERT(league.players.size() == results.size());
            for (const LeaguePlayer &player : league.players) {
                auto own = results[player.player.name];
                RC_ASSERT(player.results.size() == own.size());
                std::ranges::sort(own);
                own.resize(std::min(best, countOf(own)));
                std::pair<int, int> sums;
                for (const auto &[negated, most] : own)
                    sums = {sums.first - negated, sums.second + most};
                RC_ASSERT(std::pair(player.points, player.mostPoints) == sums);
                const auto isAhead = [&](const LeaguePlayer &other) {
                    return std::pair(other.points, other.wins) > std::pair(player.points, player.wins);
                };
                RC_ASSERT(player.rank == 1 + std::ranges::count_if(league.players, isAhead));
            }
        }));
    }
};

REMI_SUITE(LeagueTableTest)
#include "league_test.moc"
