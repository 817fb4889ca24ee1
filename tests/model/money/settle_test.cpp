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

    void paymentsAreTheFewestUpToSixteenPeople()
    {
        QVERIFY(rc::check([] {
            // Sums of different magnitudes cannot cancel, so each of the four groups is settled by itself.
            std::vector<Chips> balances(exactSettleLimit);
            int fewest = 0;
            Chips scale = 1;
            for (int group = 0; group < 4; ++group, scale *= 100) {
                const auto own = randomBalances(4, 9);
                fewest += fewestByBruteForce(own);
                for (int person = 0; person < 4; ++person)
                    balances[4 * person + group] = own[person] * scale;
            }
            RC_ASSERT(countOf(settle(balances)) == fewest);
        }));
    }

    void makingAPaymentLeavesTheOthers()
    {
        const auto staysAsListed = [](std::vector<Chips> balances, const std::function<int(int)> &which) {
            std::vector<Payment> latest;
            for (std::vector<Payment> listed = settle(balances); !listed.empty();) {
                const Payment paid = listed[which(countOf(listed))];
                std::erase(listed, paid);
                latest.insert(latest.begin(), paid);
                balances[paid.from] += paid.chips;
                balances[paid.to] -= paid.chips;
                if (settle(balances, latest) != listed)
                    return false;
            }
            return true;
        };
        for (int first = 0; first < 3; ++first)
            QVERIFY(staysAsListed({3, 6, 6, -6, -9}, [&](int count) { return first % count; }));
        QVERIFY(rc::check([&] {
            const auto balances =
                randomBalances(pick(0, 4) == 0 ? pick(13, 22) : pick(2, 12), pick(0, 1) == 0 ? 4 : 40);
            RC_ASSERT(staysAsListed(balances, [](int count) { return pick(0, count - 1); }));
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
