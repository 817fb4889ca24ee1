#include "app/service/directing.h"
#include "tests/exchange/devices.h"
#include "tests/model/tournament/night.h"
#include "tests/support/suite.h"

using namespace remi;
using namespace remi::test;

/// The cases of a merge that a player would tell as a story.
class MergingTest : public QObject
{
    Q_OBJECT

    static inline const ImportAnswers mine{Prefer::Mine};
    static inline const ImportAnswers theirs{Prefer::Theirs};

private slots:
    void init() { seedIds(1); }

    void aGameIsPlayedOnOnOnePhoneWhileItIsCorrectedOnTheOther()
    {
        Pair two;
        QVERIFY(two.a.correct(1, "Ana=25") && two.b.play("Ana=0 Bo=30 Cy=30") && two.b.correct(1, "Cy=40"));
        const ImportReport report = two.a.preview(two.b.book()).value();
        QCOMPARE(QList({report.updated, report.games, *report.gamesTheyLack}), QList({1, 0, 1}));
        QVERIFY(two.agree());
        QCOMPARE(two.a.totals(), "Ana 30, Bo 40, Cy 70");
    }

    void aRoundIsNeverPaidInTheChipsOfOtherStakes()
    {
        Pair two;
        QVERIFY(changeGame(two.a.store, {1}, {.moneyAPoint = 150}) && two.b.play("Ana=0 Bo=30 Cy=30"));
        const std::vector<Winnings> asPlayed =
            winningsIn(viewGame(two.b.store, 1)->game, viewGame(two.b.store, 1)->state);
        QCOMPARE(two.a.asks(two.b.book()).size(), 1);
        QVERIFY(two.agree(theirs));
        QVERIFY(winningsIn(viewGame(two.b.store, 1)->game, viewGame(two.b.store, 1)->state) == asPlayed);
    }

    void aConflictSaysWhatEachAnswerDoes()
    {
        Pair two;
        QVERIFY(two.a.correct(2, "Bo=15") && two.b.correct(2, "Bo=70 Cy=1"));
        QCOMPARE(
            two.a.asks(two.b.book()),
            QStringList("Points, lowest wins, 13 Dec 2026. This was changed on both devices. Round 2, Bo: which is "
                        "right? Here: 15 (Bo leads, 10 ahead of Ana; Cy owes Bo 27, Ana owes Bo 24). In the file: 70 "
                        "(Ana leads, 21 ahead of Cy; Ana owes Cy 24, Bo owes Cy 4)."));
        QVERIFY(two.agree(mine));
        QCOMPARE(two.b.totals(), "Ana 25, Bo 15, Cy 46");
    }

    void aRoundThatBothScoredIsOneQuestionUnlessItIsTheSame()
    {
        Pair two;
        QVERIFY(two.a.play("Ana=1 Bo=2 Cy=3") && two.b.play("Ana=1 Bo=9 Cy=3") && two.b.correct(3, "Bo=2"));
        QVERIFY(two.a.play("Ana=4 Bo=5 Cy=6") && two.b.play("Ana=7 Bo=skip Cy=8"));
        const QStringList asked = two.a.asks(two.b.book());
        QCOMPARE(asked.size(), 1);
        QVERIFY(asked[0].contains("Round 4:") && asked[0].contains("Ana 7, Bo sat out, Cy 8"));
    }

    void differentAnswersOnTwoPhonesAreANewQuestion()
    {
        Pair two;
        QVERIFY(two.a.correct(2, "Bo=15") && two.b.correct(2, "Bo=70"));
        const QByteArray fromA = two.a.book();
        QVERIFY(two.a.receive(two.b.book(), mine) && two.b.receive(fromA, mine));
        QCOMPARE(two.a.asks(two.b.book()).size(), 1);
    }

    void anUndoneRoundTravelsAndUndoStopsAtAnArrival()
    {
        Pair two;
        QVERIFY(undo(two.a.store, {1}));
        const auto batch = two.b.receive(two.a.link()).value().batch;
        QCOMPARE(two.b.totals(), "Ana 20, Bo 0, Cy 45");
        QCOMPARE(outcome(undo(two.b.store, {1})), "nothing-to-undo");
        QVERIFY(two.b.play("Ana=1 Bo=2 Cy=3") && undo(two.b.store, {1}) && !undo(two.b.store, {1}));
        QCOMPARE(undoImport(two.b.store, batch.value()).value().kept, 1);
    }

    void takingAnArrivalBackBringsBackTheGamesOwnUndo()
    {
        Pair two;
        QVERIFY(two.b.correct(1, "Ana=25"));
        QVERIFY(undoImport(two.a.store, two.a.receive(two.b.link()).value().batch.value()));
        QVERIFY(undo(two.a.store, {1}));
        QCOMPARE(two.a.totals(), "Ana 20, Bo 0, Cy 45");
    }

    void aGameThatOneBinnedAndTheOtherChangedIsAQuestion()
    {
        Pair two;
        QVERIFY(setInBin(two.a.store, {1}, true) && two.b.play("Ana=0 Bo=30 Cy=30"));
        QVERIFY(two.a.asks(two.b.book()).join(' ').contains("Does this game stay?"));
        QVERIFY(two.agree(mine) && two.b.view().game.inBin);
        QCOMPARE(two.b.balances(), "");
        QVERIFY(undo(two.b.store, {1}) && two.agree());
        QCOMPARE(two.a.totals(), "Ana 25, Bo 40, Cy 75");
    }

    void aScoreNeverLandsOnAnotherLatecomer()
    {
        Pair two;
        QVERIFY(joinGame(two.a.store, {1}, "Di") && two.agree() && two.b.play("Ana=0 Bo=1 Cy=2 Di=90"));
        QVERIFY(undo(two.a.store, {1}) && joinGame(two.a.store, {1}, "Ed"));
        QVERIFY(two.a.asks(two.b.book()).join(' ').contains("Who plays from round 3 on"));
        QVERIFY(two.agree(mine));
        QCOMPARE(two.b.totals(), "Ana 25, Bo 10, Cy 45, Ed 45");
    }

    void scoresOfSomeoneWhoLeftOnTheOtherPhoneAreAQuestion()
    {
        Pair two;
        QVERIFY(leaveGame(two.a.store, {1}, "Cy") && two.b.play("Ana=0 Bo=1 Cy=2"));
        QCOMPARE(two.a.asks(two.b.book()).size(), 1);
        QVERIFY(two.agree(theirs));
        QCOMPARE(two.a.totals(), "Ana 25, Bo 11, Cy 47");
    }

    void changesThatMakeNoSoundGameAreAQuestionAboutAllOfIt()
    {
        Pair two;
        QVERIFY(undo(two.a.store, {1}) && two.b.play("Ana=0 Bo=1 Cy=2"));
        QVERIFY(two.a.asks(two.b.book()).join(' ').contains("do not fit together"));
        QVERIFY(two.agree(theirs));
        QCOMPARE(two.a.view().game.rounds.size(), 3U);
    }

    void tablesOnTwoPhonesCompleteASittingAndSeatTheNext()
    {
        Device a;
        Device b;
        QVERIFY(startGame(a.store, nightFor("points-low", 8, 2, {.sittingRounds = 1})) && b.receive(a.link()));
        Device alone(contentsOf(a.path));
        const auto report = [](Device &phone, int table) {
            const auto scored = [](SeatId seat) { return Entry{.seat = seat, .points = seat}; };
            return saveRound(
                phone.store, {1},
                {.entries = mapped<std::vector<Entry>>(phone.view().state.next->tables[table].players, scored)});
        };
        QVERIFY(report(a, 0) && report(b, 1) && report(alone, 0) && report(alone, 1));
        const QByteArray fromA = a.link();
        QVERIFY(a.receive(b.link()) && b.receive(fromA));
        QVERIFY(a.view().game.rounds == alone.view().game.rounds);
        QVERIFY(a.receive(b.link()) && b.receive(a.link()) && a.contents() == b.contents());
    }

    void aPaymentOnBothPhonesIsOneOrTwo()
    {
        for (const Repeats answer : {Repeats::One, Repeats::Both}) {
            Pair two;
            QVERIFY(recordPayment(two.a.store, "Cy", "Bo", 500, {2026, 12, 19}) &&
                    recordPayment(two.b.store, "Cy", "Bo", 500, {2026, 12, 22}));
            QVERIFY(recordPayment(two.a.store, "Ana", "Bo", 100, {2026, 12, 19}) &&
                    recordPayment(two.b.store, "Ana", "Bo", 100, {2026, 12, 23}));
            QCOMPARE(two.a.asks(two.b.book()).size(), 1);
            QVERIFY(two.agree({.repeats = answer}));
            QCOMPARE(listPayments(two.b.store)->size(), answer == Repeats::One ? 3U : 4U);
        }
    }

    void twoPhonesNeverEachDropTheOthersPayment()
    {
        for (const Repeats other : {Repeats::One, Repeats::Both}) {
            Pair two;
            QVERIFY(recordPayment(two.a.store, "Cy", "Bo", 500) && recordPayment(two.b.store, "Cy", "Bo", 500));
            const QByteArray fromA = two.a.book();
            QVERIFY(two.a.receive(two.b.book(), {.repeats = Repeats::One}) && two.b.receive(fromA, {.repeats = other}));
            QCOMPARE(two.a.asks(two.b.book()).size(), other == Repeats::One ? 0 : 1);
            QVERIFY(two.agree(mine));
            QCOMPARE(listPayments(two.b.store)->size(), 1U);
        }
    }

    void aGameThatBothKeptIsOneAndKeepsItsDebt()
    {
        for (int attempt = 0; attempt < 4; ++attempt) {
            Device a;
            Device b;
            for (Device *phone : {&a, &b})
                QVERIFY(phone->play("Ana=0 Bo=30", phone->start("points-low", "Ana Bo", forMoney())) &&
                        endGame(phone->store, {1}));
            QVERIFY(a.asks(b.link()).join(' ').contains("One game, or two?"));
            QVERIFY(a.receive(b.link(), {.repeats = Repeats::One}) && b.receive(a.book()));
            QCOMPARE(a.contents(), b.contents());
            QCOMPARE(a.balances(), "Ana 3000, Bo -3000");
        }
    }

    void aFinishedGameThatArrivesAloneMakesNoDebt()
    {
        Pair two;
        Device c;
        Device d;
        QVERIFY(endGame(two.a.store, {1}) && two.b.receive(two.a.link()));
        const QString owed = two.a.balances();
        QCOMPARE(two.b.balances(), owed);
        QCOMPARE(c.receive(two.a.link()).value().warnings, QStringList(outOfMoneyText()));
        QVERIFY(d.receive(c.book()) && two.a.receive(c.book()) && c.receive(two.a.link()));
        QCOMPARE(QStringList({two.a.balances(), c.balances(), d.balances()}), QStringList({owed, "", ""}));
        const auto batch = c.receive(two.a.book()).value().batch;
        QVERIFY(changeGame(d.store, {1}, {.inMoney = true}));
        QCOMPARE(QStringList({c.balances(), d.balances()}), QStringList({owed, owed}));
        QVERIFY(undoImport(c.store, batch.value()));
        QCOMPARE(c.balances(), "");
        QVERIFY(rematch(c.store, 1).value().game.settings.inMoney);
    }

    /// Which of the two ids stays is chance, so this is tried several times.
    void aNewNameReachesSomeoneWhomEachPhoneAddedByItself()
    {
        for (int attempt = 0; attempt < 6; ++attempt) {
            Device a;
            Device b;
            a.start("remi7", "Stef Bo");
            b.start("remi7", "Stef Cy Di");
            const int colour = playerNamed(b.store, "Stef")->colour;
            QCOMPARE(b.receive(a.book()).value().newPlayers, QStringList("Bo"));
            QVERIFY(renamePlayer(a.store, "Stef", "Ștefan") && b.receive(a.book()) && a.receive(b.book()));
            QCOMPARE(b.names(), QStringList({"Bo", "Cy", "Di", "Ștefan"}));
            QCOMPARE(a.contents(), b.contents());
            QCOMPARE(playerNamed(b.store, "Ștefan")->colour, colour);
            QVERIFY(playersMergedInto(b.store, playerNamed(b.store, "Ștefan")->id)->isEmpty());
        }
    }

    void whoIsWhoIsRememberedAndTravels()
    {
        Device a;
        Device b;
        a.start("remi7", "Ingrid Ana");
        b.start("remi7", "Ingrd Ana");
        QCOMPARE(a.preview(b.link()).value().who.at(0).suggestion, "Ingrid");
        const ImportAnswers answers{.same = {{"Ingrd", "Ingrid"}, {"Ana", "Ana K"}}};
        QCOMPARE(a.receive(b.link(), answers).value().newPlayers, QStringList("Ana K"));
        QVERIFY(!a.receive(b.link(), answers).value().batch);
        QVERIFY(a.receive(b.link(b.start("remi500", "Ana Ingrd"))) && b.receive(a.book()));
        QCOMPARE(a.totals(3), "Ana K 0, Ingrid 0");
        QCOMPARE(b.names(), QStringList({"Ana", "Ana K", "Ingrid"}));
        QCOMPARE(outcome(Device(contentsOf(a.path)).receive(b.link(), {.same = {{"Nobody", "Ana"}}})),
                 "unknown-player");
        QCOMPARE(outcome(a.receive(b.link(), {.same = {{"Ana K", "Ingrid"}}})), "shared-game");
    }

    void namesakesFromBeforeTheMigrationCanBeKeptApart()
    {
        Device a(contentsOf(sourceFile("tests/fixtures/format-3.db")));
        Device b(contentsOf(sourceFile("tests/fixtures/format-3.db")));
        const QByteArray link = b.link(b.start("remi7", "Bo Zed"));
        for (int time = 0; time < 2; ++time)
            QVERIFY(a.receive(link, {.same = {{"Bo", "Bo K"}}}));
        QCOMPARE(a.totals(13), "Bo K 0, Zed 0");
        QVERIFY(b.receive(a.book()) && a.contents() == b.contents());
    }

    void twoPlayersWithOneNameOrOneSeatAreAQuestion()
    {
        for (const ImportAnswers &answers : {mine, theirs}) {
            Pair named;
            QVERIFY(renamePlayer(named.a.store, "Ana", "Zed") && renamePlayer(named.b.store, "Bo", "Zed"));
            QVERIFY(named.a.asks(named.b.book()).join(' ').contains("Who keeps the name Zed?") && named.agree(answers));
            QCOMPARE(named.b.totals(),
                     answers.prefer == Prefer::Mine ? "Zed 25, Bo 10, Cy 45" : "Ana 25, Zed 10, Cy 45");

            Pair seated;
            seated.a.start("remi7", "Di Bo");
            QVERIFY(seated.agree() && mergePlayers(seated.a.store, "Di", "Ana"));
            seated.b.start("remi7", "Ana Di");
            QCOMPARE(seated.a.asks(seated.b.book()).size(), 1);
            QVERIFY(seated.agree(answers));
            QCOMPARE(seated.a.totals(2), answers.prefer == Prefer::Mine ? "Ana 0, Bo 0" : "Di 0, Bo 0");
            QCOMPARE(seated.a.totals(3), "Ana 0, Di 0");
        }
    }

    void aMergeAndItsTakingBackTravel()
    {
        Pair two;
        two.a.start("remi7", "Di Bo");
        QVERIFY(two.agree() && mergePlayers(two.a.store, "Di", "Ana") && recordPayment(two.b.store, "Di", "Ana", 100) &&
                two.agree());
        QVERIFY(listPayments(two.b.store)->empty() && unmergePlayer(two.b.store, "Di") && two.agree());
        QCOMPARE(two.a.totals(2), "Di 0, Bo 0");
        QCOMPARE(listPayments(two.a.store)->size(), 1U);
    }

    void leaguesAndHouseRulesTravelAndGo()
    {
        Pair two;
        RuleSet rules = houseRules("remi7", -25, 100);
        QVERIFY(saveHouseRules(two.a.store, rules) && keepLeague(two.a.store, {.name = "Autumn", .search = "ana"}));
        const QByteArray old = two.a.book();
        QVERIFY(two.agree());
        rules.goingOut = -50;
        QVERIFY(removeLeague(two.b.store, "autumn") && saveHouseRules(two.b.store, rules) &&
                removeHouseRules(two.a.store, "ours"));
        QCOMPARE(two.a.asks(two.b.book()).size(), 1);
        QVERIFY(two.agree(theirs) && two.b.receive(old) && keptLeagues(two.b.store)->empty());
        QCOMPARE(rulesById(two.a.store, "ours")->goingOut, -50);
    }

    void aGameFromASheetGivesWayToTheWholeGame()
    {
        Pair two;
        for (const bool isCorrected : {false, true}) {
            Device c;
            QVERIFY(c.receive(exported(two.a, "csv", 1)));
            QVERIFY(!isCorrected || c.correct(1, "Ana=21"));
            Device a(contentsOf(two.a.path));
            QCOMPARE(a.asks(c.book()).size(), isCorrected ? 1 : 0);
            QVERIFY(c.receive(a.book(), mine) && a.receive(c.book()));
            QCOMPARE(c.contents(), a.contents());
            QVERIFY(c.view().game.settings.hasChips() && !c.view().state.finished());
            QCOMPARE(a.totals(), isCorrected ? "Ana 26, Bo 10, Cy 45" : "Ana 25, Bo 10, Cy 45");
        }
    }

    void aSheetThatSaysMoreThanTheWholeGameIsAskedAbout()
    {
        Pair two;
        const QByteArray old = two.a.book();
        QVERIFY(two.a.play("Ana=0 Bo=30 Cy=31"));
        const QByteArray sheet = exported(two.a, "csv", 1);
        Device newer;
        Device corrected;
        Device older;
        QVERIFY(newer.receive(sheet) && older.receive(sheet));
        QVERIFY(corrected.receive(QByteArray(sheet).replace(",30,31", ",30,32").replace(",40,76", ",40,77")));
        QCOMPARE(newer.asks(old).size(), 1);
        QCOMPARE(corrected.asks(two.a.book()).size(), 1);
        QVERIFY(corrected.receive(two.a.book(), mine) && two.b.receive(corrected.book()));
        QCOMPARE(two.b.totals(), "Ana 25, Bo 40, Cy 77");
        QVERIFY(two.a.correct(3, "Cy=5") && two.a.play("Ana=1 Bo=2 Cy=3") && older.receive(two.a.book()));
        QCOMPARE(older.contents(), two.a.contents());
    }

    void ofOneGameNotedTwiceTheFullerStays()
    {
        for (int attempt = 0; attempt < 4; ++attempt) {
            Pair two;
            Device paper;
            paper.start("points-low", "Ana Bo Cy", {.settings = {.paperTotals = {25, 10, 45}}});
            QVERIFY(endGame(two.a.store, {1}) && paper.receive(two.a.book(), {.repeats = Repeats::One}));
            QCOMPARE(paper.balances(), two.a.balances());
        }
    }

    void aPaymentNeverGoesSinceEachTookItsOwnForTheSpare()
    {
        for (int attempt = 0; attempt < 4; ++attempt) {
            Pair two;
            QVERIFY(recordPayment(two.a.store, "Cy", "Bo", 500) && recordPayment(two.b.store, "Cy", "Bo", 500));
            QVERIFY(two.a.receive(two.b.book(), {.repeats = Repeats::One}) && setTakenBack(two.b.store, 1, true));
            QVERIFY(two.agree(mine));
            QCOMPARE(listPayments(two.b.store)->size(), 1U);
        }
    }

    void anAnswerThatChangesNothingHereCanBeTakenBack()
    {
        Pair two;
        QVERIFY(two.a.correct(2, "Bo=15") && two.b.correct(2, "Bo=70"));
        QVERIFY(undoImport(two.a.store, two.a.receive(two.b.book(), mine).value().batch.value()));
        QCOMPARE(two.a.asks(two.b.book()).size(), 1);
    }

    void aRoundThatNoLongerCountsIsPointedOut()
    {
        Pair two;
        QVERIFY(changeGame(two.a.store, {1}, {.end = {{Format::Rounds, 2}}}) && two.b.play("Ana=0 Bo=30 Cy=31"));
        QVERIFY(two.b.receive(two.a.link()).value().warnings.join(' ').contains("not counted"));
        QCOMPARE(outcome(two.b.receive(two.a.link(), {.same = {{"Ana", "Ana K"}}})), "repeated-player");
    }

    void anAlteredFileChangesNoKnownGameUnasked()
    {
        Pair two;
        const QByteArray altered = two.a.book().replace("\"points\":45", "\"points\":4");
        QVERIFY(two.b.asks(altered).join(' ').contains("The file was altered after Remi wrote it."));
        QVERIFY(two.b.receive(altered, theirs) && two.agree());
        QCOMPARE(two.a.totals(), "Ana 25, Bo 10, Cy 4");
    }
};

REMI_SUITE(MergingTest)
#include "merging_test.moc"
