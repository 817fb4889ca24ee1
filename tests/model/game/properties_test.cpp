#include "model/game/consequences.h"
#include "model/game/evaluate.h"
#include "tests/support/random.h"
#include "tests/support/suite.h"
#include "tests/support/table.h"

using namespace remi;
using namespace remi::test;

class PropertiesTest : public QObject
{
    Q_OBJECT

    static void playOn(Sitting &table)
    {
        RC_ASSERT(table.apply(withRound(table.game, table.state,
                                        randomRound(table.game, *table.state.next, table.nextTable()))) == "ok");
    }

private slots:
    void chipsAreConservedThroughRoundsAndCorrections()
    {
        QVERIFY(rc::check([] {
            Sitting table(randomSetup());
            for (int step = 0; step < 15; ++step) {
                if (table.state.next && (step == 0 || pick(0, 2) > 0))
                    playOn(table);
                else
                    table.apply(withCorrection(table.game, table.state, randomCorrection(table.game)));

                std::vector<Standing> handedBack = table.before.standings;
                for (const Payment &payment : chipCorrections(table.game, table.before, table.state)) {
                    handedBack.at(payment.from).chips -= payment.chips;
                    handedBack.at(payment.to).chips += payment.chips;
                }
                Chips won = 0;
                for (SeatId seat = 0; seat < countOf(handedBack); ++seat) {
                    const Standing &player = table.state.standings[seat];
                    won += player.chipsWon();
                    RC_ASSERT(handedBack[seat].chips == player.chips);
                    RC_ASSERT(player.chips >= 0 || !table.game.settings.hasStacks());
                }
                RC_ASSERT(won == 0);
            }
        }));
    }

    void aCorrectedGameEqualsOneEnteredRight()
    {
        QVERIFY(rc::check([] {
            Sitting right(randomSetup());
            for (int rounds = pick(1, 10); rounds > 0 && right.state.next; --rounds)
                playOn(right);

            const RoundInput slip = randomCorrection(right.game);
            Game mistyped = right.game;
            Entry &entry =
                *findBy(mistyped.rounds[*slip.number - 1].tables[0].entries, slip.entries[0].seat, &Entry::seat);
            const RoundInput correction{.entries = {std::exchange(entry, slip.entries[0])}, .number = slip.number};
            RC_ASSERT(evaluate(withCorrection(mistyped, evaluate(mistyped), correction).value()) == right.state);
        }));
    }

    void aMistakeCorrectedMidGameLeavesNoTraceOnLaterRounds()
    {
        QVERIFY(rc::check([] {
            Sitting right(randomSetup());
            Sitting corrected = right;
            for (int rounds = pick(1, 10); rounds > 0 && right.state.next; --rounds) {
                RoundInput input = randomRound(right.game, *right.state.next, right.nextTable());
                input.number = right.state.next->number;
                right.apply(withRound(right.game, right.state, input));
                playOn(corrected);
                corrected.apply(withCorrection(corrected.game, corrected.state, input));
                RC_ASSERT(corrected.state == right.state);
            }
        }));
    }
};

REMI_SUITE(PropertiesTest)
#include "properties_test.moc"
