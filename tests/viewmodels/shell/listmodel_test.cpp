#include "app/display/meldrows.h"
#include "tests/viewmodels/desk.h"

#include <QSignalSpy>

using namespace remi;
using namespace remi::test;

class ListModelTest : public QObject
{
    Q_OBJECT

    static QList<CardCode> codesOf(const QString &letters)
    {
        QList<CardCode> codes;
        for (const QChar letter : letters)
            codes << CardCode{letter};
        return codes;
    }

private slots:
    void onlyWhatDiffersIsSignalled_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<int>("changedRows");
        QTest::newRow("filled") << "" << "AKQ" << 0;
        QTest::newRow("emptied") << "AKQ" << "" << 0;
        QTest::newRow("the same") << "AKQ" << "AKQ" << 0;
        QTest::newRow("one changed") << "AKQ" << "AXQ" << 1;
        QTest::newRow("longer and changed") << "AK" << "XKQJ" << 1;
        QTest::newRow("shorter and changed") << "AKQJ" << "KQ" << 2;
    }

    void onlyWhatDiffersIsSignalled()
    {
        QFETCH(QString, before);
        QFETCH(QString, after);
        QFETCH(int, changedRows);
        ListOf<CardCode> list;
        list.assign(codesOf(before));
        const Watched<CardCode> watched(&list);
        const QSignalSpy changed(&list, &ListModel::dataChanged);
        const QSignalSpy counted(&list, &ListModel::countChanged);
        const QSignalSpy reset(&list, &ListModel::modelReset);
        list.assign(codesOf(after));
        QCOMPARE(watched.each(&CardCode::code).remove('|'), after);
        QCOMPARE(list.property("count").toInt(), after.size());
        QCOMPARE(changed.size(), changedRows);
        QCOMPARE(counted.size(), before.size() == after.size() ? 0 : 1);
        QCOMPARE(reset.size(), 0);
    }

    void aRowIsTheOnlyRole()
    {
        ListOf<CardCode> list;
        list.assign(codesOf("A"));
        QCOMPARE(list.roleNames().values(), QByteArrayList{"row"});
        QVERIFY(!list.index(0).data(Qt::DisplayRole).isValid());
        QCOMPARE(list.rowCount(list.index(0)), 0);
    }
};

REMI_SUITE(ListModelTest)
#include "listmodel_test.moc"
