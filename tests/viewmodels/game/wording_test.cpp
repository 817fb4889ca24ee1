#include "app/display/resulttext.h"
#include "app/display/tournamentrows.h"
#include "app/service/language.h"
#include "app/viewmodels/play/typednumbers.h"
#include "model/game/consequences.h"
#include "model/game/roster.h"
#include "model/players/names.h"
#include "tests/model/tournament/night.h"
#include "tests/support/suite.h"

using namespace remi;
using namespace remi::test;

class WordingTest : public QObject
{
    Q_OBJECT

private slots:
    void aLeaverIsSaidToHaveLeft()
    {
        Sitting night(nightFor("remi500", 3, 0));
        night.play("P1=165 P2=59 P3=0");
        QCOMPARE(night.apply(withLeave(night.game, night.state, 0)), "ok");
        night.play("P2=1 P3=0");
        QCOMPARE(seatingNews({night.game, night.state}), QStringList("P1 has left, in place 3"));

        Sitting table("remi500", "Ana Bo Cy");
        table.play("Ana=165 Bo=59 Cy=0");
        QCOMPARE(table.apply(withLeave(table.game, table.state, 0)), "ok");
        QCOMPARE(table.apply(withEarlyEnd(table.game, table.state)), "ok");
        QVERIFY(resultText({table.game, table.state}).contains("3. Ana 165 (Left)"));
        QCOMPARE(standingRows({table.game, table.state}, {0}).first().note, "Left");
    }

    void nobodyIsBackInAFinishedGame()
    {
        Sitting table("remi500", "Ana Bo Cris", {.settings = {.format = Format::KnockOut, .goal = 10, .ladder = {1}}});
        table.play("Ana=50 Bo=49 Cris=0");
        QCOMPARE(table.apply(withEarlyEnd(table.game, table.state)), "ok");
        const Game before = table.game;
        table.correct(1, "Cris=48");
        QCOMPARE(changeWarnings(before, table.before, table.game, table.state), QStringList("Cris is no longer out."));
    }

    void figuresThatStandTogetherAreGroupedAlike()
    {
        Sitting table("remi500", "Ana Bo Cy", {.settings = {.ladder = {25}}});
        table.play("Ana=525 Bo=280 Cy=0");
        const QList<StandingRow> rows = standingRows({table.game, table.state}, {1, 2});
        QCOMPARE(mapped<QStringList>(rows, &StandingRow::chips), QStringList({"−6,125", "−13,125"}));
    }

    void aDateIsReadAsTheRegionWritesIt()
    {
        QCOMPARE(typedDay("3/4/2026", QLocale("en_US")).value(), QDate(2026, 3, 4));
        QCOMPARE(typedDay("3/4/2026", QLocale("en_GB")).value(), QDate(2026, 4, 3));
        QCOMPARE(outcome(typedDay("3/4/2026", QLocale::c())), "bad-setting");
    }

    void namesAreInTheLanguagesOwnOrder()
    {
        const auto sorted = [](const QString &language) {
            useLanguage(language);
            QStringList names{"Zoe", "Ștefan", "Åse", "Bo", "ana"};
            std::sort(names.begin(), names.end(), comesBefore);
            return names.join(' ');
        };
        QCOMPARE(sorted("nb"), "ana Bo Ștefan Zoe Åse");
        QCOMPARE(sorted("en"), "ana Åse Bo Ștefan Zoe");
    }
};

REMI_SUITE(WordingTest)
#include "wording_test.moc"
