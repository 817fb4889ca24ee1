#include "app/live/host.h"
#include "app/service/sharing.h"
#include "app/viewmodels/sharing/sharemodel.h"
#include "tests/viewmodels/desk.h"

using namespace remi;
using namespace remi::test;

class SharingListsTest : public QObject
{
    Q_OBJECT

private slots:
    void phones()
    {
        Desk desk;
        desk.session().startPhoneHost = live::startUsualHost;
        desk.start("remi7", "Ana Bo Cy");
        emit desk.session().shareRequested(desk.view.game.id);
        Sharing *sharing = desk.app.sharing();
        QVERIFY2(sharing->shared(), qPrintable(desk.error()));
        const Watched<PlayerRow> phones(desk.page<ShareModel>(), "phones");
        for (const SeatId seat : {2, 0}) {
            QVERIFY(takeSeat(desk.store(), *sharing->shared(), seat, "phone" + QString::number(seat)));
            sharing->refresh();
        }
        QCOMPARE(phones.each(&PlayerRow::name), "Ana|Cy");
        desk.page<ShareModel>()->freeSeat(0);
        QCOMPARE(phones.each(&PlayerRow::name), "Cy");
    }
};

REMI_SUITE(SharingListsTest)
#include "sharing_test.moc"
