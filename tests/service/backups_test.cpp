#include "app/service/backups.h"
#include "tests/support/suite.h"
#include "tests/support/table.h"

#include <QDir>

using namespace remi;
using namespace remi::test;

class BackupsTest : public QObject
{
    Q_OBJECT

private slots:
    void sevenDaysAreKeptAndADamagedOneIsPassedOver()
    {
        TemporaryStore file;
        QDateTime now({2026, 3, 1}, {20, 0});
        file.store.now = [&] { return now; };
        for (int day = 0; day < 9; ++day, now = now.addDays(1)) {
            QVERIFY(startGame(file.store, setupOf("remi7", "Ana Bo")));
            QVERIFY(backUpIfDue(file.store));
        }
        const QDir folder(backupFolder(file.path));
        QCOMPARE(folder.entryList(QDir::Files).size(), automaticBackupsKept);
        QVERIFY(!folder.exists("remi-2026-03-02.db"));
        writeFile(folder.filePath("remi-2026-03-09.db"), "junk");
        QCOMPARE(newestGoodBackup(file.path), folder.filePath("remi-2026-03-08.db"));
    }

    void aBackupOnAFullDiskLeavesTheEarlierOne()
    {
        TemporaryStore file;
        const QString path = file.folder.filePath("backup.db");
        QVERIFY(backUp(file.store, path));
        const QByteArray earlier = contentsOf(path);
        const bool made = [&] {
            const FullDisk full(5000);
            return backUp(file.store, path).has_value();
        }();
        QVERIFY(!made);
        QCOMPARE(contentsOf(path), earlier);
    }
};

REMI_SUITE(BackupsTest)
#include "backups_test.moc"
