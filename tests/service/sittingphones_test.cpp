#include "app/display/tournamentrows.h"
#include "app/service/sharing.h"
#include "tests/model/tournament/night.h"
#include "tests/support/suite.h"

using namespace remi;
using namespace remi::test;

class SittingPhonesTest : public QObject
{
    Q_OBJECT

private slots:
    void whatATableHasSentOutlastsAnotherTablesRound()
    {
        TemporaryStore file;
        Store &store = file.store;
        const GameView begun =
            startGame(store, nightFor("points-high", 4, 2, {.sittingRounds = 2, .tableSize = 2})).value();
        const QString key = shareGame(store, begun.game.id)->key;
        const auto shared = [&] { return viewShared(store, key).value(); };
        const auto send = [&](int table, int chair, int round) {
            const SeatId seat = begun.state.next->tables[table].players[chair];
            return sendEntry(store, shared(), round, {.seat = seat, .points = 10 * round + chair}).value();
        };
        const auto save = [&] { return saveSentRounds(store, shared(), Saving::Unattended).value(); };
        send(0, 0, 1);
        for (const int round : {1, 2}) {
            QCOMPARE(send(1, 0, round), Delivery::Taken);
            QCOMPARE(send(1, 1, round), Delivery::Taken);
            QCOMPARE(waitingText(save().state), round == 1 ? "" : "Waiting for table 1");
            QCOMPARE(shared().sent.size(), 1U);
        }
        QCOMPARE(send(1, 0, 1), Delivery::SavedAlready);
        QCOMPARE(send(0, 1, 2), Delivery::TooLate);
        send(0, 1, 1);
        save();
        send(0, 0, 2);
        send(0, 1, 2);
        const GameView next = save();
        QStringList news;
        for (const SeatId seat : next.state.next->tables[1].players)
            news << ownNewsText(next, seat);
        news.sort();
        QCOMPARE(news, QStringList({"", "Move to table 2"}));
    }

    void aPhoneLeadsWithBeingOut()
    {
        Sitting night(nightFor("remi500", 3, 0));
        const SeatId loser = night.nextTable().players[2];
        playPoints(night, 0, {2000, 2000, 0});
        QCOMPARE(ownNewsText({night.game, night.state}, loser), "You are out, in place 3");
    }
};

REMI_SUITE(SittingPhonesTest)
#include "sittingphones_test.moc"
