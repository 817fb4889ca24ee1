#include "app/viewmodels/game/gamemodel.h"
#include "tests/viewmodels/desk.h"

using namespace remi;
using namespace remi::test;

class EntryListsTest : public QObject
{
    Q_OBJECT

    static EntryModel *entryOf(Desk &desk, const QString &rules)
    {
        desk.start(rules, "Ana Bo Cy");
        return partOf<EntryModel>(desk.openGame<GameModel>(), "entry");
    }

private slots:
    void candidates()
    {
        Desk desk;
        const Watched<PlayerRow> candidates(entryOf(desk, "remi7"), "candidates");
        auto *joining = partOf<JoinModel>(desk.page<GameModel>()->thisGame(), "joining");
        joining->open(true);
        joining->setName("Di");
        QVERIFY(joining->join());
        QCOMPARE(candidates.each(&PlayerRow::name), "Ana|Bo|Cy|Di");
        desk.page<GameModel>()->leave("Bo");
        QCOMPARE(candidates.each(&PlayerRow::name), "Ana|Cy|Di");
    }

    void rows()
    {
        Desk desk;
        EntryModel *entry = entryOf(desk, "remi7");
        const Watched<EntryRow> rows(entry, "rows");
        entry->pressAt(EntryKey::WentOut, 0);
        QCOMPARE(rows.each(&EntryRow::complete), "true|false|false");
        entry->press(EntryKey::Character, "7");
        QCOMPARE(rows.each(&EntryRow::standing, &StandingRow::figure), "0|7|0");
        entry->press(EntryKey::Discard);
        QVERIFY(rows.rows().isEmpty());
    }

    void cardGroups()
    {
        Desk desk;
        EntryModel *entry = entryOf(desk, "remi500");
        const Watched<FoundRow> groups(entry, "cardGroups");
        entry->pressAt(EntryKey::WentOut, 0);
        entry->press(EntryKey::SwitchPad);
        for (const char *rank : {"7", "7", "7"})
            entry->press(EntryKey::AddCard, rank);
        entry->press(EntryKey::AddCard, "K");
        QCOMPARE(groups.each(&FoundRow::points), "21|10");
        entry->pressAt(EntryKey::RemoveCard, 0, 0);
        QCOMPARE(groups.each(&FoundRow::points), "24");
        entry->press(EntryKey::ClearCards);
        QVERIFY(groups.rows().isEmpty());
    }
};

REMI_SUITE(EntryListsTest)
#include "entry_test.moc"
