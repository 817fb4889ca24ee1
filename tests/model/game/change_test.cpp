#include "model/game/evaluate.h"
#include "model/game/fairstart.h"
#include "model/game/roster.h"
#include "model/players/statistics.h"
#include "tests/support/random.h"
#include "tests/support/suite.h"

using namespace remi;
using namespace remi::test;

class ChangeTest : public QObject
{
    Q_OBJECT

    /// Sets a game up as the table would have, had it known.
    static GameSetup setupWith(GameSetup setup, const GameChange &change)
    {
        Settings &settings = setup.settings;
        if (change.rules && std::pair(settings.format, settings.goal) == defaultFormat(setup.rules))
            settings.format = Format::Endless;
        setup.rules = change.rules.value_or(setup.rules);
        if (change.end)
            std::tie(settings.format, settings.goal) = *change.end;
        settings.ladder = change.ladder.value_or(settings.ladder);
        settings.chipValue = change.chipValue.value_or(settings.chipValue);
        settings.title = change.title.value_or(settings.title);
        settings.counts = change.counts.value_or(settings.counts);
        for (const auto &[seat, name] : change.replacements) {
            setup.dealer = setup.dealer == setup.players[seat] ? name : setup.dealer;
            setup.players[seat] = name;
        }
        return setup;
    }

    static RulesRecord recordOf(const Sitting &table)
    {
        Game game = table.game;
        for (SeatId seat = 0; seat < countOf(game.seats); ++seat)
            game.seats[seat].player.id = seat;
        Statistics statistics;
        addToStatistics(statistics, game, table.state);
        return statistics[0].records[game.rules.id];
    }

private slots:
    void moneyAPointKeepsWhatTheRoundsSoFarCost_data()
    {
        QTest::addColumn<int>("rate");
        QTest::addColumn<int>("value");
        QTest::addColumn<int>("wanted");
        QTest::addColumn<bool>("allRounds");
        QTest::addColumn<int>("won");
        QTest::newRow("raised by a half") << 1 << 100 << 150 << false << 10 * 100 + 20 * 150;
        QTest::newRow("doubled") << 1 << 100 << 200 << false << 10 * 100 + 20 * 200;
        QTest::newRow("lowered") << 3 << 50 << 7 << false << 10 * 150 + 20 * 7;
        QTest::newRow("for all rounds") << 3 << 50 << 7 << true << 30 * 7;
        QTest::newRow("from chips") << 3 << 0 << 150 << false << 30 * 150;
        QTest::newRow("from chips that do not divide it") << 3 << 0 << 100 << false << 30 * 100;
        QTest::newRow("from nothing") << 0 << 0 << 100 << false << 30 * 100;
    }

    void moneyAPointKeepsWhatTheRoundsSoFarCost()
    {
        QFETCH(const int, rate);
        QFETCH(const int, value);
        QFETCH(const int, wanted);
        QFETCH(const bool, allRounds);
        const Settings stakes{.ladder = std::vector(rate > 0 ? 1 : 0, rate),
                              .chipValue = value > 0 ? std::optional(value) : std::nullopt};
        Sitting table(setupOf("remi500", "Ana Bo", {.settings = stakes}));
        table.play("Ana=10 Bo=0");
        QCOMPARE(table.tryChange({.allRounds = allRounds, .moneyAPoint = wanted}), "ok");
        table.play("Ana=20 Bo=0");
        QCOMPARE(table.game.settings.moneyAPoint(), wanted);
        QTEST(static_cast<int>(table.state.standings[0].chips * table.game.settings.chipValue.value()), "won");
    }

    void aChangedGameEqualsOneThatWasSetUpSo()
    {
        QVERIFY(rc::check([] {
            const GameSetup setup = randomSetup();
            Sitting table(setup);
            GameChange change = randomChange(table.game);
            change.dealer.reset();
            change.date.reset();
            change.allRounds = true;
            RC_PRE(withChange(table.game, table.state, change).has_value());
            Sitting right(setupWith(setup, change));
            // The same rounds are played at both tables, for as long as both have the same players at them.
            for (int rounds = pick(0, 8);
                 rounds > 0 && table.state.next && right.state.next && table.nextTable() == right.nextTable();
                 --rounds) {
                const RoundInput input = randomRound(table.game, {.playOff = true}, table.nextTable());
                RC_ASSERT(table.apply(withRound(table.game, table.state, input)) == "ok");
                RC_PRE(right.apply(withRound(right.game, right.state, input)) == "ok");
            }
            RC_ASSERT(table.tryChange(change) == "ok");
            RC_ASSERT(table.game == right.game);
            RC_ASSERT(table.state == right.state);
        }));
    }

    void aGameThatIsPastItsNewEndEndsThere()
    {
        Sitting table("remi500", "Ana Bo");
        table.play("Ana=200 Bo=10").play("Ana=10 Bo=250");
        QCOMPARE(table.tryChange({.end = {{Format::Target, 150}}}), "ok");
        QCOMPARE(table.winners(), "Ana");
        QCOMPARE(table.state.roundsCounted, 1);
        QCOMPARE(table.tryChange({.end = {{Format::Target, 0}}}), "bad-setting");
        QCOMPARE(Sitting("remi7", "Ana Bo").tryChange({.end = {{Format::Rounds, 3}}}), "bad-setting");
    }

    void aNewRateIsForRoundsToComeUnlessItIsForAll()
    {
        Sitting table("remi500", "Ana Bo");
        table.play("Ana=20 Bo=10");
        QCOMPARE(table.tryChange({.ladder = {{2}}}), "no-chips");
        QCOMPARE(table.tryChange({.ladder = {{2}}, .allRounds = true}), "ok");
        QCOMPARE(table.tryChange({.ladder = {{3, 5}}}), "ok");
        QCOMPARE(table.play("Ana=20 Bo=10").each(&Standing::chips), "50 -50");
        QCOMPARE(table.tryChange({.ladder = std::vector<int>()}), "ok");
        QCOMPARE(table.each(&Standing::chips), "0 0");
    }

    void theDealGoesOnFromAChosenDealer()
    {
        Sitting table("remi7", "Ana Bo Cy");
        table.play("Ana=0 Bo=5 Cy=5");
        QCOMPARE(table.tryChange({.dealer = "cy"}), "ok");
        QCOMPARE(table.nextTable().dealer, 2);
        QCOMPARE(table.play("Ana=0 Bo=5 Cy=5").nextTable().dealer, 0);
    }

    void otherRulesMustFitThePlayersAndEveryEntry()
    {
        Sitting table("remi500", "Ana Bo");
        table.play("Ana=85/15 Bo=10");
        QCOMPARE(withChange(table.game, table.state, {.rules = preset("remi7")}).error().message,
                 "Ana's entry in round 1 does not fit. Norwegian Remi takes one number for each player.");
        QCOMPARE(Sitting("rummy500", "A B C D E").tryChange({.rules = preset("remi500")}), "player-count");
        QCOMPARE(Sitting("remi7", "Ana Bo").play("Ana=0 Bo=5").tryChange({.rules = preset("remi500")}), "bad-entry");
        QCOMPARE(Sitting("points-low", "Ana Bo").play("Ana=0 Bo=-5").tryChange({.rules = preset("remi7")}),
                 "bad-entry");
        QCOMPARE(Sitting({houseRules("remi7", 0, 100), {"Ana", "Bo"}})
                     .play("Ana=0 Bo=none")
                     .tryChange({.rules = preset("remi7")}),
                 "bad-entry");
    }

    void cardsAreCountedAgainByOtherRules()
    {
        Sitting table("remi500", "Ana Bo");
        const Entry ana{.seat = 0, .melded = 31, .hand = 0, .meldedCards = "Q K X =31"};
        const Entry bo{.seat = 1, .melded = 0, .hand = 25, .handCards = "X K"};
        table.apply(withRound(table.game, table.state, {.entries = {ana, bo}}));
        RuleSet rules = preset("rummy500");
        rules.handValues[jokerRank] = 50;
        QCOMPARE(table.tryChange({.rules = rules}), "ok");
        QCOMPARE(table.each(&Standing::total), "35 -60");
    }

    void aReplacementMustBeNewToTheGame()
    {
        Sitting table("remi7", "Ana Bo");
        QCOMPARE(table.tryChange({.replacements = {{0, " BO"}}}), "repeated-player");
        QCOMPARE(table.tryChange({.replacements = {{0, "Cy"}, {1, "cy"}}}), "repeated-player");
        QCOMPARE(table.tryChange({.replacements = {{0, "Cy"}}, .dealer = "Cy"}), "ok");
    }

    void aFairStartLooksAtThoseWhoAreStillIn()
    {
        Sitting table("remi500", "Ana Bo Cy");
        table.play("Ana=-10 Bo=-15 Cy=-90").apply(withLeave(table.game, table.state, 2));
        const FairStarts fair = fairStarts(table.game.rules, table.state.standings);
        QCOMPARE(fair.lastPlace, -15);
        QCOMPARE(fair.average, -13);
        table.apply(withJoin(table.game, table.state, "Di", fair.average, 0));
        QCOMPARE(table.names(seatOrder(table.game)), "Ana Di Bo Cy");
        QVERIFY(table.state.starts == (std::vector<Start>{{3, 2, -13, Start::Basis::Average}}));
        QCOMPARE(fairStarts(preset("remi7"), table.state.standings).lastPlace, -10);
    }

    void aGameCutShortIsInNoBestTotalOrAverage()
    {
        Sitting byHand("remi7", "Ana Bo");
        Sitting byLeaving = byHand.play("Ana=0 Bo=5");
        byHand.apply(withEarlyEnd(byHand.game, byHand.state));
        byLeaving.apply(withLeave(byLeaving.game, byLeaving.state, 1));
        for (const Sitting &table : {byHand, byLeaving}) {
            QVERIFY(table.state.cutShort);
            QCOMPARE(recordOf(table).wins, 1);
            QVERIFY(!recordOf(table).bestTotal && !recordOf(table).total.value());
        }
        QCOMPARE(byHand.tryChange({.playOn = true}), "ok");
        QVERIFY(byHand.state.next && !byHand.state.cutShort);
    }

    void aGameThatReachedItsEndOrHasNoneIsNotCutShort()
    {
        Sitting endless("points-low", "Ana Bo");
        endless.play("Ana=1 Bo=5").apply(withEarlyEnd(endless.game, endless.state));
        Sitting knockOut("remi500", "Ana Bo", {.settings = {.format = Format::KnockOut, .goal = 10}});
        Sitting paper("remi7", "Ana Bo", {.settings = {.paperTotals = {208, 233}}});
        for (const Sitting &table : {endless, knockOut.play("Ana=50 Bo=0"), paper}) {
            QCOMPARE(table.winners(), "Ana");
            QVERIFY(!table.state.cutShort);
        }
        QCOMPARE(recordOf(paper).bestTotal, 208);
        QCOMPARE(recordOf(paper).hands, 0);
        paper.tryChange({.counts = false});
        QCOMPARE(recordOf(paper).games, 0);
    }

    void aGameFromPaperPointsToItsTotals()
    {
        const Sitting paper("remi7", "Ana Bo", {.settings = {.paperTotals = {208, 233}}});
        for (const Result<Game> &refused :
             {withRound(paper.game, paper.state, {}), withEarlyEnd(paper.game, paper.state),
              withLeave(paper.game, paper.state, 0)}) {
            QVERIFY(!refused);
            QCOMPARE(refused.error().code, ErrorCode::GameOver);
            QCOMPARE(refused.error().message, "This game is from paper, and has no rounds. Correct its totals.");
        }
    }
};

REMI_SUITE(ChangeTest)
#include "change_test.moc"
