#include "model/money/settle.h"
#include "tests/support/random.h"
#include "tests/support/suite.h"
#include "tests/support/table.h"

#include <numeric>

using namespace remi;
using namespace remi::test;

class SettleTest : public QObject
{
    Q_OBJECT

    /// Tries every way to pass the first debt on.
    static int fewestByBruteForce(std::vector<Chips> balances)
    {
        std::erase(balances, 0);
        int fewest = countOf(balances);
        for (int other = 1; other < countOf(balances); ++other) {
            if ((balances[0] < 0) == (balances[other] < 0))
                continue;
            std::vector<Chips> rest = balances;
            rest[other] += std::exchange(rest[0], 0);
            fewest = std::min(fewest, 1 + fewestByBruteForce(rest));
        }
        return fewest;
    }

    static std::vector<Chips> randomBalances(int people, int spread)
    {
        std::vector<Chips> balances;
        for (int person = 1; person < people; ++person)
            balances.push_back(pick(-spread, spread));
        balances.push_back(-std::accumulate(balances.begin(), balances.end(), Chips{0}));
        return balances;
    }

    static bool clears(std::vector<Chips> balances, const std::vector<Payment> &payments)
    {
        for (const Payment &payment : payments) {
            balances[payment.from] += payment.chips;
            balances[payment.to] -= payment.chips;
        }
        return std::ranges::count(balances, 0) == countOf(balances) &&
               std::ranges::all_of(payments, [](const Payment &payment) { return payment.chips > 0; });
    }

private slots:
    void aGameIsSettledByItsNetChips()
    {
        Sitting table("remi500", "Ana Bo Cy", {.settings = {.format = Format::KnockOut, .goal = 500, .ladder = {1}}});
        table.play("Ana=50 Bo=20 Cy=0").play("Ana=0 Bo=20 Cy=10");
        QCOMPARE(paymentsOf(table.game, settleGame(table.game, table.state)), "Cy>Ana 60");
    }

    void paymentsAreTheFewestUpToTwelvePeople()
    {
        QVERIFY(rc::check([] {
            const auto balances = randomBalances(pick(1, 12), 9);
            RC_ASSERT(clears(balances, settle(balances)));
            RC_ASSERT(countOf(settle(balances)) == fewestByBruteForce(balances));
        }));
    }

    void aCrowdNeedsFewerPaymentsThanPeople()
    {
        QVERIFY(rc::check([] {
            const auto balances = randomBalances(pick(13, 200), 5000);
            const auto payments = settle(balances);
            RC_ASSERT(clears(balances, payments));
            RC_ASSERT(payments.size() < balances.size());
        }));
    }
};

REMI_SUITE(SettleTest)
#include "settle_test.moc"
