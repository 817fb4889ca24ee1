#include "app/service/gamelists.h"
#include "app/service/ledger.h"
#include "app/service/players.h"
#include "tests/support/random.h"
#include "tests/support/suite.h"

using namespace remi;
using namespace remi::test;

class LedgerTest : public QObject
{
    Q_OBJECT

    static GameId play(Store &store, const QString &players, const QString &entries, std::optional<int> value = 50)
    {
        const GameView game =
            startGame(store, setupOf("remi500", players, {.settings = {.ladder = {3}, .chipValue = value}})).value();
        return saveRound(store, {game.game.id}, inputFrom(game.game, entries)).value().game.id;
    }

    static QString debtsIn(Store &store)
    {
        QStringList debts;
        for (const Debt &debt : viewLedger(store).value_or(Ledger()).debts)
            debts << debt.from.name + '>' + debt.to.name + ' ' + moneyText(debt.money);
        return debts.join(", ");
    }

    /// Works the ledger out from the games themselves, with no cache.
    static Ledger evaluatedLedger(Store &store)
    {
        std::vector<Winnings> winnings;
        std::map<PlayerId, Player> players;
        const std::vector<GameView> games = listGames(store, {}).value();
        for (const GameView &view : games) {
            std::ranges::copy(winningsIn(view.game, view.state), std::back_inserter(winnings));
            for (const Seat &seat : view.game.seats)
                players[seat.player.id] = seat.player;
        }
        const std::vector<PaidDebt> payments = listPayments(store).value();
        for (const PaidDebt &paid : payments) {
            std::ranges::copy(winningsIn(paid.debt), std::back_inserter(winnings));
            players.insert({{paid.debt.from.id, paid.debt.from}, {paid.debt.to.id, paid.debt.to}});
        }
        return ledgerOf(winnings, players);
    }

    static std::string textOf(const Ledger &ledger)
    {
        QString text;
        for (const Balance &balance : ledger.balances)
            text += balance.player.name + '=' + QString::number(balance.money) + ' ';
        for (const Debt &debt : ledger.debts)
            text += debt.from.name + '>' + debt.to.name + QString::number(debt.money) + ' ';
        return text.toStdString();
    }

    /// Does one thing that a table might do, and gives whether it was accepted.
    static bool actAtRandom(Store &store, int &games)
    {
        const auto anyName = [] {
            return QStringList{"Ana", "Bo", "Cy", "Di", "Ed", "Fay", "Gus", "Hal"}.at(pick(0, 7));
        };
        const int action = games == 0 ? 0 : pick(0, 13);
        if (action <= 1) {
            GameSetup setup = randomSetup();
            setup.players =
                (action == 0 ? QStringList{"Ana", "Bo", "Cy", "Di"} : QStringList{"Ed", "Fay", "Gus", "Hal"})
                    .first(setup.players.size());
            setup.dealer = setup.players.first();
            setup.settings.chipValue = pick(1, 300);
            ++games;
            return startGame(store, setup).has_value();
        }
        const GameView view = viewGame(store, pick(1, games)).value();
        const GameRef game{view.game.id};
        if (action <= 6 && view.state.next)
            return saveRound(store, game, randomRound(view.game, *view.state.next, view.state.next->tables.front()))
                .has_value();
        if (action <= 7 && !view.game.rounds.empty())
            return correctRound(store, game, randomCorrection(view.game)).has_value();
        switch (action) {
        case 8:
            return changeGame(store, game, randomChange(view.game)).has_value();
        case 9:
            return (pick(0, 2) > 0 ? undo(store, game) : redo(store, game)).has_value();
        case 10:
            return (pick(0, 1) == 0 ? setInBin(store, game, !view.game.inBin) : joinGame(store, game, anyName()))
                .has_value();
        case 11:
            return mergePlayers(store, anyName(), anyName()).has_value();
        case 12:
            return setTakenBack(store, pick(1, 3), pick(0, 1) == 0).has_value();
        default:
            return recordPayment(store, anyName(), anyName(), pick(1, 5000)).has_value();
        }
    }

private slots:
    void aRoundThatWouldOverflowTheLedgerIsRefused()
    {
        TemporaryStore file;
        file.store.db().exec("PRAGMA synchronous = OFF");
        const GameSetup setup = setupOf("points-high", "A B C D E F G H I J K L",
                                        {.settings = {.ladder = {maxPcr}, .chipValue = maxChipValue}});
        const QString entries =
            "A=9999" + QString(" B C D E F G H I J K L").replace(QRegularExpression("(\\w)"), "\\1=-9999");
        QString result = "ok";
        for (int rounds = 0; result == "ok" && rounds < 9000; ++rounds) {
            const GameId id = rounds / 10 + 1;
            const Game game = (rounds % 10 == 0 ? startGame(file.store, setup) : viewGame(file.store, id)).value().game;
            result = outcome(saveRound(file.store, {id}, inputFrom(game, entries)));
        }
        QCOMPARE(result, "bad-number");
        const std::vector<Debt> debts = viewLedger(file.store).value().debts;
        QCOMPARE(debts.size(), 11U);
        QVERIFY(std::ranges::all_of(debts, [](const Debt &debt) { return debt.to.name == "A" && debt.money > 0; }));
    }

    void theWorkedDebts()
    {
        TemporaryStore file;
        const GameId id = play(file.store, "John David Bob", "John=100 David=70 Bob=60");
        QCOMPARE(debtsIn(file.store), "Bob>John 60.00, David>John 45.00");
        const PaidDebt paid = recordPayment(file.store, "bob", "John", 6000).value();
        QCOMPARE(debtsIn(file.store), "David>John 45.00");
        QVERIFY(correctRound(file.store, {id}, inputFrom(viewGame(file.store, id)->game, "Bob=70", 1)));
        QCOMPARE(debtsIn(file.store), "David>John 30.00, David>Bob 15.00");

        QVERIFY(setInBin(file.store, {id}, true));
        QCOMPARE(debtsIn(file.store), "John>Bob 60.00");
        QVERIFY(setTakenBack(file.store, paid.id, true));
        QCOMPARE(debtsIn(file.store), "");
        QCOMPARE(outcome(setTakenBack(file.store, paid.id, true)), "unknown-payment");
    }

    void theFamilyNeverOwesTheClub()
    {
        TemporaryStore file;
        play(file.store, "Ana Bo Cy", "Ana=30 Bo=20 Cy=10");
        play(file.store, "Di Ed", "Di=20 Ed=0");
        play(file.store, "Ana Di", "Ana=0 Di=99", std::nullopt);
        QCOMPARE(debtsIn(file.store), "Cy>Ana 30.00, Ed>Di 30.00, Bo>Ana 15.00");
        // A payment links the two circles, and Ana now takes from whoever makes for the fewest payments.
        QVERIFY(recordPayment(file.store, "Ana", "Di", 3000));
        QCOMPARE(debtsIn(file.store), "Cy>Ana 30.00, Ed>Ana 30.00, Bo>Ana 15.00");
    }

    void aMergeCarriesDebtsAndVoidsPaymentsBetweenTheTwo()
    {
        TemporaryStore file;
        play(file.store, "Jon Ana", "Jon=10 Ana=0");
        play(file.store, "John Ana", "John=10 Ana=0");
        QVERIFY(recordPayment(file.store, "Jon", "John", 700) && recordPayment(file.store, "Ana", "Jon", 500));
        QVERIFY(mergePlayers(file.store, "Jon", "John"));
        QCOMPARE(debtsIn(file.store), "Ana>John 25.00");
        QCOMPARE(listPayments(file.store)->size(), 1U);
    }

    void aRenameDoesNotSwallowSomeoneWhoHasOnlyPayments()
    {
        TemporaryStore file;
        const GameId id = play(file.store, "Ana Bo", "Ana=10 Bo=0");
        QVERIFY(recordPayment(file.store, "Bo", "Ana", 500));
        QVERIFY(changeGame(file.store, {id}, {.replacements = {{1, "Cy"}}}));
        QCOMPARE(outcome(renamePlayer(file.store, "Cy", "Bo")), "repeated-player");
    }

    void balancesSumToZeroAndTheListedPaymentsClearThem()
    {
        int accepted = 0;
        QVERIFY(rc::check([&] {
            TemporaryStore file;
            Store &store = file.store;
            int games = 0;
            for (int steps = pick(1, 25); steps > 0; --steps)
                accepted += actAtRandom(store, games) ? 1 : 0;
            const Ledger ledger = viewLedger(store).value();
            RC_ASSERT(textOf(ledger) == textOf(evaluatedLedger(store)));
            Money sum = 0;
            for (const Balance &balance : ledger.balances)
                sum += balance.money;
            RC_ASSERT(sum == 0);
            for (const Debt &debt : ledger.debts)
                RC_ASSERT(recordPayment(store, debt.from.name, debt.to.name, debt.money).has_value());
            const Ledger cleared = viewLedger(store).value();
            RC_ASSERT(std::ranges::count(cleared.balances, 0, &Balance::money) == countOf(cleared.balances));
        }));
        QVERIFY(accepted > 100);
    }
};

REMI_SUITE(LedgerTest)
#include "ledger_test.moc"
