#include "app/service/backups.h"
#include "app/service/scratch.h"
#include "tests/qml/user.h"
#include "tests/support/phone.h"
#include "tests/support/suite.h"

using namespace remi;
using namespace remi::test;

class RestoringTest : public QObject
{
    Q_OBJECT

    static QString backUpAs(User &user, const QString &name)
    {
        const QString path = user.folder.filePath(name);
        return backUp(user.store, path).map([&] { return path; }).value();
    }

    static void restoreElsewhere(User &user, const QString &backup)
    {
        restoreBackup(user.path, backup, QDateTime::currentDateTime()).value();
        user.store = openStore(user.path).value();
    }

private slots:
    void theWindowFollowsARestoreToAnotherGameOfTheSameRevision()
    {
        User user({360, 640});
        const Game game = startGame(user.store, setupOf("remi7", "Ana Bo")).value().game;
        const QString empty = backUpAs(user, "empty.db");
        QVERIFY(saveRound(user.store, {game.id}, inputFrom(game, "Ana=0 Bo=35")));
        const QString first = backUpAs(user, "first.db");
        restoreElsewhere(user, empty);
        QVERIFY(saveRound(user.store, {game.id}, inputFrom(game, "Ana=0 Bo=53")));
        QVERIFY(keepPreference(user.store, "open-game", "1", Patience::Wait));
        outsideSql(first, {"INSERT INTO preferences VALUES ('open-game', '1')"});
        user.launch();
        QCOMPARE(user.read("total:Bo"), "53");

        user.type("170");
        restoreElsewhere(user, first);
        QTRY_COMPARE(user.read("total:Bo"), "35");
        QVERIFY(user.read("noticeText").contains("restored"));
        QCOMPARE(outsideSql(user.path, {"SELECT count(*) FROM drafts"}).toInt(), 0);
        user.type("120>");
        QCOMPARE(user.stored().state.standings[1].total, 55);
    }

    void sharingEndsOnlyIfTheRestoredDatabaseLacksTheShare()
    {
        User user({360, 640});
        user.launchIn(setupOf("remi7", "Ana Bo"));
        const QString unshared = backUpAs(user, "unshared.db");
        user.tapAll("send|share");
        const Phone ana(user.read("url"), 1);
        QCOMPARE(ana.sit(0), "ok");
        const QString shared = backUpAs(user, "shared.db");
        Application &application = user.shell().application();

        writeFile(user.folder.filePath("notes.txt"), "Ana,Bo\n1,2\n");
        application.restore(user.folder.filePath("notes.txt"));
        QVERIFY(user.read("noticeText").contains("notes.txt is not a Remi database"));
        QVERIFY(application.sharing()->isOn());
        QCOMPARE(ana.send(1, "35"), "taken");

        application.restore(shared);
        QVERIFY(user.read("noticeText").startsWith("The backup is restored."));
        QCOMPARE(ana.send(1, "20"), "taken");
        QTRY_VERIFY(user.sees("sent:Ana"));

        restoreElsewhere(user, unshared);
        QTRY_VERIFY(!application.sharing()->isOn());
        QVERIFY(user.read("noticeText").contains("restored"));
    }
};

REMI_SUITE(RestoringTest)
#include "restoring_test.moc"
