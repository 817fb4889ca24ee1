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
        QVERIFY(desk.page<GameModel>()->join("Di", {}));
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
        const Watched<GroupRow> groups(entry, "cardGroups");
        entry->pressAt(EntryKey::WentOut, 0);
        entry->press(EntryKey::SwitchPad);
        for (const char *rank : {"7", "7", "7"})
            entry->press(EntryKey::AddCard, rank);
        entry->press(EntryKey::NewMeld);
        entry->press(EntryKey::AddCard, "K");
        QCOMPARE(groups.each(&GroupRow::points), "21|10");
        entry->pressAt(EntryKey::RemoveCard, 0, 0);
        QCOMPARE(groups.each(&GroupRow::points), "14|10");
        entry->press(EntryKey::NoCards);
        QCOMPARE(groups.each(&GroupRow::points), "0");
    }
};

REMI_SUITE(EntryListsTest)
#include "entry_test.moc"
