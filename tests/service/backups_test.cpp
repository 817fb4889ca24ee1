#include "app/service/backups.h"
#include "app/service/files.h"
#include "app/service/scratch.h"
#include "database/schema.h"
#include "tests/support/suite.h"
#include "tests/support/table.h"

#include <QDir>

using namespace remi;
using namespace remi::test;

class BackupsTest : public QObject
{
    Q_OBJECT

    static Result<Replacement> restore(const QString &database, const QString &backup)
    {
        return restoreBackup(database, backup, QDateTime({2026, 3, 1}, {20, 0}), 50);
    }

    static int gamesIn(const QString &path) { return outsideSql(path, {"SELECT count(*) FROM games"}).toInt(); }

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

    void aDayWithNoChangePushesNoBackupOut()
    {
        TemporaryStore file;
        QDateTime now({2026, 3, 1}, {20, 0});
        file.store.now = [&] { return now; };
        const QDir folder(backupFolder(file.path));
        QVERIFY(startGame(file.store, setupOf("remi7", "Ana Bo")));
        for (int day = 0; day < 9; ++day, now = now.addDays(1)) {
            QVERIFY(keepPreference(file.store, "share-hour", QString::number(day), Patience::Wait));
            QVERIFY(backUpIfDue(file.store));
        }
        QCOMPARE(folder.entryList(QDir::Files | QDir::Hidden), QStringList{"remi-2026-03-01.db"});

        // A new name is in no game's log, and leaves every table as long as it was.
        outsideSql(file.path, {"UPDATE players SET name = 'ANA' WHERE name = 'Ana'"});
        QVERIFY(backUpIfDue(file.store));
        QVERIFY(folder.exists("remi-2026-03-10.db"));

        writeFile(folder.filePath("remi-2026-03-10.db"), "junk");
        now = now.addDays(1);
        QVERIFY(backUpIfDue(file.store));
        QCOMPARE(newestGoodBackup(file.path), folder.filePath("remi-2026-03-11.db"));
    }

    void aUsersOwnFileAmongTheBackupsIsNeverDropped()
    {
        TemporaryStore file;
        QVERIFY(startGame(file.store, setupOf("remi7", "Ana Bo")));
        const QDir folder(backupFolder(file.path));
        QVERIFY(folder.mkpath("."));
        for (const char *name : {"01-01", "01-02", "01-03", "01-04", "01-05", "01-06", "01-07", "00-mine"})
            writeFile(folder.filePath(QString("remi-2020-%1.db").arg(name)), "old");
        QVERIFY(backUpIfDue(file.store));
        QVERIFY(folder.exists("remi-2020-00-mine.db") && !folder.exists("remi-2020-01-01.db"));
    }

    void theDatabaseAndItsJournalAreRefusedUnderAnyName()
    {
        TemporaryStore file;
        QVERIFY(QFile::link(file.folder.path(), file.folder.filePath("here")));
        QVERIFY(QFile::link(file.path, file.folder.filePath("link.db")));
        QVERIFY(QFile::link(file.path + "-journal", file.folder.filePath("dangling.db")));
        for (const char *name : {"remi.db", "remi.db-journal", "remi.db-wal", "./remi.db-journal",
                                 "here/remi.db-journal", "link.db", "dangling.db"}) {
            QCOMPARE(outcome(backUp(file.store, file.folder.filePath(name))), "bad-file");
            QCOMPARE(outcome(restore(file.folder.filePath("link.db"), file.folder.filePath(name))), "bad-file");
        }
    }

    void aConnectionFromBeforeARestoreReadsAndWritesNothing()
    {
        TemporaryStore file;
        const GameView seen = startGame(file.store, setupOf("remi7", "Ana Bo")).value();
        const QString backup = file.folder.filePath("backup.db");
        QVERIFY(backUp(file.store, backup));
        QVERIFY(startGame(file.store, setupOf("remi7", "Cy Di")));
        const Replacement restored = restore(file.path, backup).value();
        const QByteArray after = contentsOf(file.path);

        QCOMPARE(outcome(saveRound(file.store, asSeen(seen), inputFrom(seen.game, "Ana=0 Bo=5"))), "conflict");
        QCOMPARE(outcome(viewGame(file.store, 1)), "conflict");
        QVERIFY(file.store.db().wasReplaced());
        QCOMPARE(contentsOf(file.path), after);
        QCOMPARE(gamesIn(file.path), 1);
        QCOMPARE(gamesIn(restored.kept), 2);
        QVERIFY(restore(file.path, backup).value().kept != restored.kept);
    }

    void aBackupOfEachFormatIsRestoredWhole()
    {
        for (int format = 1; format <= migrations().size(); ++format) {
            const QString fixture = sourceFile(QString("tests/fixtures/format-%1.db").arg(format));
            const QByteArray original = contentsOf(fixture);
            TemporaryStore file;
            QVERIFY(startGame(file.store, setupOf("remi7", "Xena Yves")));
            QCOMPARE(outcome(restore(file.path, fixture)), "ok");
            QCOMPARE(contentsOf(fixture), original);

            const QString opened = file.folder.filePath("opened.db");
            writeFile(opened, original);
            const Store expected = openStore(opened).value();
            for (const QString &table : tableNames(expected.db()) + QStringList{"sqlite_sequence"}) {
                const QString unmatched =
                    QString("SELECT count(*) FROM (SELECT * FROM %1.%3 EXCEPT SELECT * FROM %2.%3)");
                for (const QString &sql :
                     {unmatched.arg("main", "other", table), unmatched.arg("other", "main", table)})
                    QCOMPARE(outsideSql(file.path, {"ATTACH '" + opened + "' AS other", sql}), 0);
            }
            Store store = openStore(file.path).value();
            QCOMPARE(outcome(checkIntegrity(store.db())), "ok");
            QCOMPARE(outcome(undo(store, {1})), "ok");
        }
    }

    void whateverWasThereIsKept_data()
    {
        QTest::addColumn<QString>("sql");
        QTest::newRow("newer") << "PRAGMA user_version = 99";
        QTest::newRow("foreign") << "PRAGMA application_id = 7";
        QTest::newRow("altered") << "CREATE VIEW \"a \"\"view\"\"\" AS SELECT * FROM games";
    }

    void whateverWasThereIsKept()
    {
        QFETCH(QString, sql);
        TemporaryStore file;
        const QString backup = file.folder.filePath("backup.db");
        QVERIFY(backUp(file.store, backup));
        QVERIFY(startGame(file.store, setupOf("remi7", "Ana Bo")));
        outsideSql(file.path, {sql});
        QCOMPARE(gamesIn(restore(file.path, backup).value().kept), 1);
        QCOMPARE(outcome(openStore(file.path)), "ok");
        QCOMPARE(gamesIn(file.path), 0);
    }

    void aFileWithADamagedPageIsMovedAsideUnchanged()
    {
        TemporaryStore file;
        QVERIFY(startGame(file.store, setupOf("remi7", "Ana Bo")));
        const QString backup = file.folder.filePath("backup.db");
        QVERIFY(backUp(file.store, backup));
        const QByteArray damaged = contentsOf(file.path).replace(8192, 4096, QByteArray(4096, 'x'));
        writeFile(file.path, damaged);
        QCOMPARE(contentsOf(restore(file.path, backup).value().kept), damaged);
        QCOMPARE(outcome(startGame(file.store, setupOf("remi7", "Cy Di"))), "conflict");
        QCOMPARE(gamesIn(file.path), 1);
    }

    void aRefusedRestoreChangesNothing()
    {
        TemporaryStore file;
        const QString backup = file.folder.filePath("backup.db");
        QVERIFY(backUp(file.store, backup));
        QVERIFY(startGame(file.store, setupOf("remi7", "Ana Bo")));
        const QByteArray before = contentsOf(file.path);
        file.store.db().exec("BEGIN IMMEDIATE");
        QCOMPARE(outcome(restore(file.path, backup)), "database-locked");
        file.store.db().exec("ROLLBACK");

        outsideSql(backup, {"DROP TABLE drafts"});
        const auto refused = restore(file.path, backup);
        QCOMPARE(outcome(refused), "database-damaged");
        QVERIFY(refused.error().message.contains(backup));
        QCOMPARE(contentsOf(file.path), before);
        QCOMPARE(QDir(file.folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList({"backup.db", "remi.db"}));
        QCOMPARE(outcome(viewGame(file.store, 1)), "ok");
    }

    void aFileIsReplacedThroughItsLinkAndKeepsItsPermissions()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("scores.csv");
        writeFile(path, "old");
        QVERIFY(QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner));
        const auto permissions = QFile::permissions(path);
        QVERIFY(QFile::link(path, folder.filePath("link.csv")));
        QVERIFY(writeWholeFile(folder.filePath("link.csv"), "new"));
        QCOMPARE(contentsOf(path), "new");
        QCOMPARE(QFile::permissions(path), permissions);
        QCOMPARE(outcome(writeWholeFile(folder.path(), "new")), "file-error");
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
