#include "database/schema.h"
#include "tests/support/suite.h"
#include "tests/support/table.h"

using namespace remi;
using namespace remi::test;

class OpeningTest : public QObject
{
    Q_OBJECT

    /// A closed database with one game in it.
    QString soundFile()
    {
        const QString path = m_folder.filePath(QString(QTest::currentTestFunction()) + ".db");
        Store store = openStore(path).value();
        const Game game = startGame(store, setupOf("remi7", "Ana Bo")).value().game;
        saveRound(store, {game.id}, inputFrom(game, "Ana=0 Bo=5")).value();
        return path;
    }

    static void expectRefusal(const QString &path, const QString &code)
    {
        const QByteArray before = contentsOf(path);
        const auto database = Database::open(path);
        QCOMPARE(outcome(database), code);
        QVERIFY(database.error().message.contains(path));
        QCOMPARE(contentsOf(path), before);
    }

    QTemporaryDir m_folder;

private slots:
    void aNewFileIsMarkedAsOursAndDurable()
    {
        const auto database = Database::open(soundFile()).value();
        QCOMPARE(database->value("PRAGMA application_id").toInt(), applicationId);
        QCOMPARE(database->value("PRAGMA journal_mode").toString(), "delete");
        QCOMPARE(database->value("PRAGMA synchronous").toInt(), 3);
        QCOMPARE(database->value("PRAGMA foreign_keys").toInt(), 1);
    }

    void junkIsRefused()
    {
        const QString path = m_folder.filePath("junk.db");
        writeFile(path, "Ana,Bo\n1,2\n");
        expectRefusal(path, "database-foreign");
        writeFile(path, "x");
        expectRefusal(path, "database-foreign");
    }

    void anotherProgramsDatabaseIsRefused()
    {
        const QString path = m_folder.filePath("other.db");
        outsideSql(path, {"CREATE TABLE recipes (name)"});
        expectRefusal(path, "database-foreign");
    }

    void aNewerFileIsRefused()
    {
        const QString path = soundFile();
        outsideSql(path, {"PRAGMA user_version = 999"});
        expectRefusal(path, "database-newer");
    }

    void aDamagedFileIsRefused()
    {
        const QString path = soundFile();
        QByteArray bytes = contentsOf(path);
        writeFile(path, bytes.first(bytes.size() / 2));
        expectRefusal(path, "database-damaged");
        writeFile(path, bytes.replace(bytes.size() - 8192, 4096, QByteArray(4096, 'x')));
        expectRefusal(path, "database-damaged");
    }

    void rowsBrokenByAnotherProgramAreReported()
    {
        const QString path = soundFile();
        outsideSql(path, {"UPDATE entries SET seat = 7"});
        Store store = openStore(path).value();
        QCOMPARE(outcome(viewGame(store, 1)), "database-damaged");
    }

    void aMissingFolderIsNamed()
    {
        QVERIFY(Database::open("/no/such/folder/remi.db").error().message.contains("/no/such/folder"));
    }

    /// SQLite 3.40 calls a sound table without row ids damaged if a column that cannot be null stands before its key.
    void everyTableWithoutRowIdsStartsWithItsKey()
    {
        QCOMPARE(outsideSql(soundFile(),
                            {"SELECT group_concat(t.name) FROM pragma_table_list t, pragma_table_info(t.name) c "
                             "WHERE t.wr AND c.pk > 0 AND c.pk <> c.cid + 1"})
                     .toString(),
                 "");
    }

    void aMigrationKeepsACopyAndIsAllOrNothing()
    {
        const QString path = soundFile();
        const QByteArray before = contentsOf(path);
        const auto database = Database::open(path).value();
        QVERIFY(!prepareSchema(*database, migrations() + QStringList{"CREATE TABLE extra (x);\nnonsense"}));
        QCOMPARE(contentsOf(path), before);

        QVERIFY(prepareSchema(*database, migrations() + QStringList{"CREATE TABLE extra (x)"}));
        QCOMPARE(database->value("PRAGMA user_version").toInt(), migrations().size() + 1);
        const QString copy = path + ".format-" + QString::number(migrations().size());
        QCOMPARE(outsideSql(copy, {"PRAGMA user_version"}).toInt(), migrations().size());
        Store kept = openStore(copy).value();
        QCOMPARE(viewGame(kept, 1).value().state.standings[1].total, 5);
    }
};

REMI_SUITE(OpeningTest)
#include "opening_test.moc"
