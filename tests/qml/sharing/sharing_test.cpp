#include "app/live/pagefiles.h"
#include "app/service/scratch.h"
#include "tests/qml/user.h"
#include "tests/support/phone.h"
#include "tests/support/suite.h"
#include "tests/support/table.h"

#include <QQmlEngine>
#include <QQmlExpression>
#include <QRegularExpression>

#include <ranges>

using namespace remi;
using namespace remi::test;

class SharingTest : public QObject
{
    Q_OBJECT

private slots:
    void theHostsOwnTypingStandsAndUndoDropsWhatWasSent()
    {
        User user({360, 568});
        user.launchIn(setupOf("remi7", "Ana Bo Cy"), {"Ana=0 Bo=30 Cy=40"});
        QVERIFY(!user.sees("sharing"));
        user.tapAll("send|share");
        const Phone ana(user.read("url"), 1);
        const Phone bo(user.read("url"), 2);
        QCOMPARE(ana.sit(0), "ok");
        QCOMPARE(bo.sit(1), "ok");
        QTRY_COMPARE(user.read("sharing"), "Sharing · 2 phones");
        user.look("share");
        user.tap("done");

        QCOMPARE(ana.send(2, "35"), "taken");
        QTRY_VERIFY(user.sees("sent:Ana"));
        user.punch("60");
        QCOMPARE(bo.send(2, "50"), "taken");
        QTRY_COMPARE(user.read("doubt"), "Their phone sent 50.");
        user.look("share-entry");
        user.punch(">0>");
        QCOMPARE(user.stored().state.standings[1].total, 90);
        QTRY_COMPARE(bo.state()["saved"], "Round 2 is saved. Your score: 60");

        QCOMPARE(ana.send(3, "45"), "taken");
        QTRY_VERIFY(user.sees("sent:Ana"));
        user.tapAll("undo|cell2:0|advance");
        QCOMPARE(user.stored().log.revision, 4);
        QVERIFY(!user.sees("sent:Ana"));
        QCOMPARE(ana.state()["turn"]["sent"], "");
        QCOMPARE(ana.send(3, "45"), "taken");
        QTRY_VERIFY(user.sees("sent:Ana"));

        user.tapAll("back|back");
        user.look("share-home");
        user.tapAll("sharedGame|free:Ana");
        QCOMPARE(ana.send(3, "45"), "403 not-playing");
        user.tap("stopSharing");
        QVERIFY(!user.sees("sharing"));
        QCOMPARE(bo.get("").status, 0);
        user.launch();
        QVERIFY(!user.sees("sharing"));
    }

    void aShareIsNotTakenUpTheNextDay()
    {
        User user({360, 568});
        user.launchIn(setupOf("remi7", "Ana Bo"));
        user.tapAll("send|share|done");
        user.close();
        QVERIFY(
            keepPreference(user.store, "share-hour", QString::number(QDateTime::currentSecsSinceEpoch() / 3600 - 10)));
        user.launch();
        QVERIFY(!user.sees("sharing"));
        QCOMPARE(outcome(findShare(user.store, 1)), "not-shared");
    }

    void aDirectorSavesEachTableWithOneTap()
    {
        User user({1280, 800});
        user.launchIn(
            setupOf("remi500", "A B C D E F",
                    {.settings = {.format = Format::KnockOut, .goal = 500}, .tournament = Tournament{"Night", 1}}));
        user.tapAll("send|share");
        user.look("share");
        const QString url = user.read("url");
        user.tapAll("done|wall");
        WallModel *wall = user.shell().application().wall();
        QCOMPARE(wall->property("invitation"), url);
        user.look("share-wall", wallWindow());
        wall->close();
        for (SeatId seat = 0; seat < 6; ++seat) {
            const Phone phone(url, seat + 1);
            QCOMPARE(phone.sit(seat), "ok");
            QCOMPARE(phone.send(1, QString("%1/5").arg(20 + seat)), "taken");
        }
        user.taps();
        QTRY_VERIFY(user.sees("advance"));
        user.look("share-director");
        user.tapAll("advance|advance");
        QCOMPARE(user.read("shownRound"), "Round 2");
        QCOMPARE(user.taps(), 2);
    }

    void afterAnUndoAPhoneCanSendAgain()
    {
        User user({360, 568});
        user.launchIn(setupOf("remi7", "Ana Bo"), {"Ana=30 Bo=0"});
        user.tapAll("send|share");
        const Phone ana(user.read("url"), 1);
        user.tapAll("done|undo");
        user.launch();
        QCOMPARE(ana.sit(0), "ok");
        QCOMPARE(ana.send(1, "35"), "taken");
        QTRY_VERIFY(user.sees("sent:Ana"));
        user.tap("advance");
        QCOMPARE(user.stored().state.standings[0].total, 35);
    }

    void digitsTypeOverAFieldThatWasCountedByCards()
    {
        User user({1280, 800});
        user.launchIn(setupOf("remi7", "Ana Bo"));
        user.tapAll("send|share");
        const Phone ana(user.read("url"), 1);
        user.tap("done");
        QCOMPARE(ana.sit(0), "ok");
        QCOMPARE(ana.send(1, "Q K"), "taken");
        QTRY_VERIFY(user.sees("sent:Ana"));
        user.tap("closeEntry");
        QCOMPARE(user.read("lead"), "Sent by Ana");
        user.tapAll("out:Bo|field:Ana:1");
        user.type("70");
        QCOMPARE(user.read("result:Ana"), "70");
        user.type("cqk>");
        user.tap("cell1:0");
        QVERIFY(user.sees("rankQ"));
        user.type("50>");
        QCOMPARE(user.stored().state.standings[0].total, 50);
    }

    void thePageHasTheAppsColours()
    {
        User user({360, 640});
        user.launch();
        QQuickWindow *window = user.shell().window();
        auto *theme = QQmlExpression(qmlContext(window), window, "Theme").evaluate().value<QObject *>();
        QVERIFY(theme);
        const QStringList schemes = QString(live::pageFile("theme.css").body).split("prefers-color-scheme: dark");
        QMap<QString, QColor> colours;
        for (const bool dark : {false, true}) {
            for (const auto &match :
                 QRegularExpression("--([a-z0-9-]+): (#[0-9A-F]{6})").globalMatch(schemes.at(dark))) {
                QStringList words = match.captured(1).split('-');
                for (QString &word : words | std::views::drop(1))
                    word[0] = word[0].toUpper();
                colours[words.join("")] = QColor(match.captured(2));
            }
            theme->setProperty("dark", dark);
            const QStringList players = theme->property(dark ? "darkPlayers" : "lightPlayers").toStringList();
            QVERIFY(colours.size() > players.size());
            for (int index = 0; index < players.size(); ++index)
                QCOMPARE(colours.take('p' + QString::number(index)), QColor(players[index]));
            for (const auto &[name, colour] : colours.asKeyValueRange())
                QCOMPARE(name + colour.name(), name + theme->property(qPrintable(name)).value<QColor>().name());
        }
    }
};

REMI_SUITE(SharingTest)
#include "sharing_test.moc"
