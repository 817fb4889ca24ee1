#include "app/service/scratch.h"
#include "model/sharing/sent.h"
#include "tests/live/served.h"
#include "tests/support/suite.h"
#include "tests/support/table.h"

#include <QJsonArray>
#include <QRegularExpression>

using namespace remi;
using namespace remi::test;

class RoutesTest : public QObject
{
    Q_OBJECT

private slots:
    void anEntryCountsOnceOrNotAtAll()
    {
        Served served(setupOf("remi7", "Ana Bo"));
        const Phone ana = served.phone(1);
        QCOMPARE(ana.sit(0), "ok");
        QCOMPARE(ana.send(1, "30+5"), "taken");
        QCOMPARE(ana.send(1, "35"), "repeated");
        QCOMPARE(ana.send(1, "40"), "replaced");
        QCOMPARE(ana.send(2, "50"), "too-late");
        QCOMPARE(ana.state()["turn"]["waiting"], "Waiting for Bo.");
        served.play("Ana=40 Bo=0");
        QCOMPARE(ana.send(1, "40"), "saved-already");
        QCOMPARE(ana.send(1, "0"), "too-late");
        QCOMPARE(served.shared().view.state.standings[0].total, 40);
        QVERIFY(undo(served.store, {1}));
        QVERIFY(served.shared().sent.empty());
    }

    void theHostCountsSumsAndCards()
    {
        const Served served(setupOf("remi500", "Ana Bo"));
        const Phone ana = served.phone(1);
        QCOMPARE(ana.sit(0), "ok");
        const auto preview = [&](const QString &typed) {
            return QJsonValue(ana.post("preview", ana.entry(1, typed)).json());
        };
        QCOMPARE(preview("Q K X | 7 7 7/4+")["fields"]["melded"]["figure"], "?");
        QCOMPARE(preview("Q K X =31 | 7 7 7/4+6")["summary"], "Score 42 · new total 42");
        QCOMPARE(ana.send(1, "Q K X/0"), "400 missing-entry");
        QCOMPARE(ana.send(1, "10/-5"), "400 bad-number");
        QCOMPARE(ana.send(1, "99999/0"), "400 bad-number");
    }

    void aHeldRequestIsAnsweredByASaveOrByTime()
    {
        Served served(setupOf("remi7", "Ana Bo"), {.hold = std::chrono::milliseconds(1000)});
        const Phone phone = served.phone(1);
        const QByteArray route = "state?seen=" + phone.get("state").json().value("tag").toString().toLatin1();
        QCOMPARE(phone.get(route).status, 204);
        Wire waiting(phone.url);
        waiting.say(phone.head("GET", route) + "\r\n");
        served.play("Ana=40 Bo=0");
        QCOMPARE(waiting.hear().json().value("state")["players"][0]["total"], "40");
    }

    void aPhoneIsNeverShownWhatTheHostHasAlreadyChanged()
    {
        Served served(setupOf("remi7", "Ana Bo"));
        const Phone phone = served.phone(1);
        for (int round = 1; round <= 6; ++round) {
            served.play("Ana=10 Bo=0");
            QCOMPARE(phone.state()["players"][0]["total"], QString::number(10 * round));
        }
    }

    void seatsAndEntriesOutlastARestartAndARematch()
    {
        Served served(setupOf("remi7", "Ana Bo"));
        const Phone bo = served.phone(2);
        QCOMPARE(bo.sit(1), "ok");
        QCOMPARE(bo.send(1, "35"), "taken");
        served.restart();
        QCOMPARE(bo.state()["turn"]["sent"], "You sent 35");
        const QJsonObject stale = bo.entry(1, "50");
        QVERIFY(endGame(served.store, {1}) && rematch(served.store, 1));
        QCOMPARE(bo.post("entry", stale).verdict(), "too-late");
        QCOMPARE(bo.state()["you"]["name"], "Bo");
        QCOMPARE(bo.send(1, "60"), "taken");
        QCOMPARE(served.shared().share.game, 2);
    }

    void aRoundSavesItselfUnlessItNeedsTheHost()
    {
        Served served(setupOf("remi7", "Ana Bo"), {}, true);
        const Phone ana = served.phone(1);
        const Phone bo = served.phone(2);
        QCOMPARE(ana.sit(0), "ok");
        QCOMPARE(bo.sit(1), "ok");
        QCOMPARE(ana.send(1, "35"), "taken");
        QCOMPARE(bo.send(1, "40"), "taken");
        QVERIFY(bo.state()["turn"]["waiting"].toString().endsWith("Did nobody go out?"));
        QCOMPARE(bo.send(1, "0"), "replaced");
        QCOMPARE(bo.state()["saved"], "Round 1 is saved. Your score: 0");

        const Draft hosts = withKey(blankDraft(preset("remi7"), 2, {0, 1}, false), '9');
        QVERIFY(keepDraft(served.store, 1, 1, hosts));
        QCOMPARE(ana.send(2, "35"), "taken");
        QCOMPARE(bo.send(2, "0"), "taken");
        QCOMPARE(served.shared().view.game.rounds.size(), 1);
    }

    void aTournamentShowsEachPhoneItsOwnTable()
    {
        const Served served(
            setupOf("remi500", "A B C D E F G H I J K L M",
                    {.settings = {.format = Format::KnockOut, .goal = 500}, .tournament = Tournament{"Night", 1}}));
        const Phone last = served.phone(1);
        QCOMPARE(last.state()["names"].toArray().size(), 13);
        QCOMPARE(last.sit(12), "ok");
        const QJsonValue state = last.state();
        QVERIFY(state["table"]["title"].toString().contains(QRegularExpression("^Table [1-4], seat [1-4]$")));
        QCOMPARE(state["field"].toArray().size(), 11);
        QCOMPARE(state["field"][10]["name"], "M");
        QCOMPARE(last.get("state?everyone=1").json().value("state")["field"].toArray().size(), 13);
    }
};

REMI_SUITE(RoutesTest)
#include "routes_test.moc"
