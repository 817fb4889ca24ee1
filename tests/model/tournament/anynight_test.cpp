#include "app/display/tournamentrows.h"
#include "model/game/check.h"
#include "tests/support/randomnight.h"
#include "tests/support/suite.h"

#include <span>

using namespace remi;
using namespace remi::test;

class AnyNightTest : public QObject
{
    Q_OBJECT

    static bool alwaysHolds(const std::function<void(const Sitting &)> &check)
    {
        return rc::check([&] {
            for (int nights = 0; nights < 4; ++nights)
                randomNight(check);
        });
    }

    static std::vector<SeatScore> scoresOfSitting(const Sitting &night, int index)
    {
        const int length = night.game.settings.stageLength();
        std::vector<SeatScore> scores;
        for (const RoundResult &round : std::span(night.state.rounds).subspan(size_t{1} * index * length, length)) {
            for (const TableResult &table : round.tables)
                scores.insert(scores.end(), table.scores.begin(), table.scores.end());
        }
        return scores;
    }

private slots:
    void everyNightHoldsTogether()
    {
        QVERIFY(alwaysHolds([](const Sitting &night) {
            if (const auto sound = checkGame(night.game); !sound)
                RC_FAIL((sound.error().field + ' ' + sound.error().message).toStdString());
            RC_ASSERT(night.state.finished() || !unreportedTables(night.state).empty());
        }));
    }

    void choosingNotToPlayNeverPays()
    {
        QVERIFY(alwaysHolds([](const Sitting &night) {
            for (int index = 0; index < countOf(night.state.stages); ++index) {
                const StageResult &sitting = night.state.stages[index];
                const std::vector<SeatScore> scores = scoresOfSitting(night, index);
                for (const SeatScore &played : scores) {
                    if (played.kind != SeatScore::Kind::Played)
                        continue;
                    const auto paysOver = [&](int score) {
                        return [&night, score](const SeatScore &filled) {
                            return filled.kind == SeatScore::Kind::Worst &&
                                   beats(night.game.rules, filled.score, score);
                        };
                    };
                    RC_ASSERT(std::ranges::none_of(scores, paysOver(played.score)));
                    RC_ASSERT(std::ranges::none_of(sitting.filled, paysOver(sitting.totals[played.seat])));
                }
            }
        }));
    }

    void leavingWithNothingLeftToPlayChangesNoPlaceAndNoPrize()
    {
        QVERIFY(alwaysHolds([](const Sitting &night) {
            if (night.game.mode() != Mode::Sittings || night.state.finished())
                return;
            const SeatId seat = pick(0, countOf(night.game.seats) - 1);
            const OpenTable *table = tableOf(night.state, seat);
            const int last = lastCountedRound(night.state);
            if (!night.state.standings[seat].hasPlayed || (table && !table->reported && table->round <= last))
                return;
            Sitting stayed = night;
            Sitting left = night;
            if (left.apply(withLeave(left.game, left.state, seat)) != "ok")
                return;
            // Either the other tables finish the last sitting, or the night ends here.
            const bool isDone = table && table->reported && lastStage(night.game) == night.game.settings.sittings();
            for (Sitting *one : {&stayed, &left}) {
                while (isDone && one->state.next)
                    playPoints(*one, indexOf(one->state.next->tables, waitingTable(*one)), {5, 40, 12, 3});
                one->apply(withEarlyEnd(one->game, one->state));
            }
            RC_ASSERT(left.each(&Standing::place).toStdString() == stayed.each(&Standing::place).toStdString());
            RC_ASSERT(left.each(&Standing::prize).toStdString() == stayed.each(&Standing::prize).toStdString());
        }));
    }

    void everyTotalIsTheSumOfTheScoresOnShow()
    {
        QVERIFY(alwaysHolds([](const Sitting &night) {
            std::vector<int> sums(night.game.seats.size(), 0);
            const auto add = [&](const std::vector<SeatScore> &scores) {
                for (const auto &[seat, score, kind] : scores)
                    sums[seat] += kind == SeatScore::Kind::Uncounted ? 0 : score;
            };
            for (const RoundResult &round : night.state.rounds) {
                for (const TableResult &table : round.tables)
                    add(table.scores);
            }
            for (const StageResult &sitting : night.state.stages)
                add(sitting.filled);
            RC_ASSERT(sums == mapped<std::vector<int>>(night.state.standings, &Standing::total));

            for (const FieldRow &row : fieldRows({night.game, night.state})) {
                int shown = 0;
                for (QString figure : row.sittings)
                    shown += figure.remove('*').replace(u'−', '-').toInt();
                RC_ASSERT(row.sittings.isEmpty() || row.place == 0 || shown == sums[row.seat]);
            }
        }));
    }

    void thePrizesAndTheClubsShareAreWhatWasPaidIn()
    {
        QVERIFY(alwaysHolds([](const Sitting &night) {
            if (!night.state.finished() || !night.state.cash)
                return;
            qint64 paidOut = night.state.cash->club;
            for (const Standing &player : night.state.standings) {
                paidOut += player.prize;
                RC_ASSERT(player.hasPlayed || (player.prize == 0 && player.place == 0));
            }
            RC_ASSERT(paidOut == night.state.cash->paidIn());
        }));
    }
};

REMI_SUITE(AnyNightTest)
#include "anynight_test.moc"
