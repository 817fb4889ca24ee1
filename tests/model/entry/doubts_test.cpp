#include "tests/support/suite.h"
#include "tests/support/table.h"

using namespace remi;
using namespace remi::test;

class DoubtsTest : public QObject
{
    Q_OBJECT

private slots:
    void impossibleEntriesAreDoubted_data()
    {
        QTest::addColumn<QString>("rules");
        QTest::addColumn<int>("round");
        QTest::addColumn<QString>("entries");
        QTest::addColumn<QString>("doubt");
        const auto add = [](const char *rules, int round, const char *entries, const char *doubt) {
            QTest::addRow("%s round %d %s", rules, round, entries) << rules << round << entries << doubt;
        };
        add("remi500", 1, "Ana=10/0 Bo=20/0", "Ana and Bo have empty hands, but only one can go out.");
        add("remi500", 1, "Ana=10/1 Bo=20/0", "Ana: Only 1? The lowest card is worth 2.");
        add("remi500", 1, "Ana=10/2 Bo=20/5", "");
        add("remi500", 1, "Ana=202/426 Bo=200/0", "");
        add("remi500", 1, "Ana=203/9 Bo=200/0", "The melds add up to 403, but the pack makes 402 at most.");
        add("remi500", 1, "Ana=0/227 Bo=0/200", "The hands add up to 427, but the pack holds 426 at most.");
        add("remi500", 1, "Ana=402 Bo=-426", "");
        add("remi500", 1, "Ana=403 Bo=0", "Ana: A score of 403? The cards allow −426 to 402.");
        add("remi500", 1, "Ana=0 Bo=-427", "Bo: A score of −427? The cards allow −426 to 402.");
        add("remi7", 1, "Ana=5 Bo=8", "Nobody is at 0. Did nobody go out?");
        add("remi7", 1, "Ana=0 Bo=0", "Ana and Bo have empty hands, but only one can go out.");
        add("remi7", 1, "Ana=0 Bo=1", "Bo: Only 1? The lowest card is worth 2.");
        add("remi7", 4, "Ana=0 Bo=2", "");
        add("remi7", 5, "Ana=0 Bo=21",
            "Bo: Only 21? In this round the others keep all 10 cards, which are worth 22 or more.");
        add("remi7", 6, "Ana=0 Bo=22", "");
        add("remi7", 6, "Ana=0 Bo=470", "");
        add("remi7", 6, "Ana=0 Bo=471", "Bo: As much as 471? A hand is worth 470 at most.");
        add("remi7", 7, "Ana=0 Bo=24",
            "Bo: Only 24? In this round the others keep all 11 cards, which are worth 25 or more.");
        add("remi7", 7, "Ana=0 Bo=25", "");
        add("remi7", 7, "Ana=0 Bo=490", "");
        add("remi7", 7, "Ana=0 Bo=491", "Bo: As much as 491? A hand is worth 490 at most.");
    }

    void impossibleEntriesAreDoubted()
    {
        QFETCH(QString, rules);
        QFETCH(int, round);
        QFETCH(QString, entries);
        Sitting table(rules, "Ana Bo");
        QStringList texts;
        for (const Doubt &doubt :
             findDoubts(table.game, round, inputFrom(table.game, entries).entries, GoingOut::Expected))
            texts << doubtText(table.game, doubt);
        QTEST(texts.join('|'), "doubt");
        QCOMPARE(table.tryRound(entries), "ok");
    }

    void sayingThatNobodyWentOutRaisesNoDoubt()
    {
        const Sitting table("remi7", "Ana Bo");
        QVERIFY(findDoubts(table.game, 1, inputFrom(table.game, "Ana=5 Bo=8").entries, GoingOut::NotExpected).empty());
    }
};

REMI_SUITE(DoubtsTest)
#include "doubts_test.moc"
