#include "model/rules/houserules.h"
#include "model/rules/rulesjson.h"
#include "tests/support/suite.h"
#include "tests/support/table.h"

#include <QJsonArray>

using namespace remi;
using namespace remi::test;

class HouseScoringTest : public QObject
{
    Q_OBJECT

    static Sitting tableFor(const RuleSet &rules, const Settings &settings = {})
    {
        return Sitting({rules, {"Ana", "Bo", "Cy"}, settings});
    }

    static QString totalsAfter(Sitting table, const QString &entries, std::optional<bool> doubled, int adjust = 0)
    {
        RoundInput input = inputFrom(table.game, entries);
        input.doubled = doubled;
        input.entries[0].adjust = adjust;
        table.apply(withRound(table.game, table.state, input));
        return table.each(&Standing::total);
    }

private slots:
    void goingOutAndNeverLayingDownInNorwegianRemi()
    {
        const Sitting table = tableFor(houseRules("remi7", -25, 100));
        QCOMPARE(totalsAfter(table, "Ana=0 Bo=35 Cy=none", {}), "-25 35 100");
        QCOMPARE(totalsAfter(table, "Ana=0 Bo=35 Cy=none", true), "-50 70 200");
        QCOMPARE(totalsAfter(table, "Ana=0 Bo=35 Cy=none", true, 7), "-43 70 200");
    }

    void goingOutAndNeverLayingDownInRemi500()
    {
        const Sitting table = tableFor(houseRules("remi500", 50, -100));
        QCOMPARE(totalsAfter(table, "Ana=120/0 Bo=60/25 Cy=none", {}), "170 35 -100");
        QCOMPARE(totalsAfter(table, "Ana=120 Bo=0 Cy=none", {}), "120 0 -100");
    }

    void theTableOverridesTheRulesAndNothingIsDoubledTwice()
    {
        RuleSet rules = houseRules("remi7", 0, 100);
        rules.rounds[0].doubled = true;
        const Sitting table = tableFor(rules);
        QCOMPARE(totalsAfter(table, "Ana=0 Bo=35 Cy=5", {}), "0 70 10");
        QCOMPARE(totalsAfter(table, "Ana=0 Bo=35 Cy=5", true), "0 70 10");
        QCOMPARE(totalsAfter(table, "Ana=0 Bo=35 Cy=5", false), "0 35 5");
    }

    void chipsFollowTheDoubledScores()
    {
        Sitting table = tableFor(preset("remi500"), {.ladder = {3}});
        const Game single = table.play("Ana=100 Bo=70 Cy=60").game;
        table.apply(withCorrection(table.game, table.state, {.number = 1, .doubled = true}));
        QCOMPARE(table.payments(1), "Bo>Ana 180, Cy>Ana 240");
        table.apply(withCorrection(table.game, table.state, {.number = 1, .doubled = false}));
        QVERIFY(table.game == single);
    }

    void neverLayingDownIsPlayingAndTiesAsABareScore()
    {
        Sitting table = tableFor(houseRules("remi500", 50, -10), {.ladder = {1}});
        table.play("Ana=10/20 Bo=none Cy=skip");
        QCOMPARE(table.names(table.result(1).satOut), "Cy");
        QCOMPARE(table.result(1).winners.tieBreak, TieBreak::StandsOnBareScore);
        QCOMPARE(tableFor(preset("remi7")).tryRound("Ana=0 Bo=5 Cy=none"), "bad-entry");
    }

    void aRulesFileHoldsOnlyTheFieldsThatAreSet()
    {
        const QJsonObject plain = rulesToJson(preset("remi7"));
        QVERIFY(!plain.contains("going_out") && !plain.contains("never_laid_down"));
        QVERIFY(!plain["rounds"][0].toObject().contains("double"));
        RuleSet rules = houseRules("remi7", -25, 0);
        rules.rounds[6].doubled = true;
        QJsonObject json = rulesToJson(rules);
        QVERIFY(houseRulesFrom(json) == rules);
        json["never_laid_down"] = QJsonValue();
        QVERIFY(!houseRulesFrom(json).value().neverLaidDown);
        json["going_out"] = 2.5;
        QCOMPARE(houseRulesFrom(json).error().field, "going_out");
    }
};

REMI_SUITE(HouseScoringTest)
#include "scoring_test.moc"
