#include "app/viewmodels/files/filedialogmodel.h"
#include "tests/qml/user.h"
#include "tests/support/suite.h"

using namespace remi;
using namespace remi::test;

class PlatformTest : public QObject
{
    Q_OBJECT

    /// The model of the file dialog that is on show, once there is one.
    static FileDialogModel *openDialog(User &user)
    {
        const auto find = [&] { return user.shell().window()->findChild<FileDialogModel *>(); };
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        return QTest::qWaitFor([&] { return find() != nullptr; }) ? find() : nullptr;
    }

private slots:
    void aBackupLeavesAndComesBackAsBytes()
    {
        User user({360, 640});
        const GameId game = user.launchIn(setupOf("remi7", "Ana Bo"), {"Ana=0 Bo=5"});
        user.tapAll("back|settings|export:db");
        QTRY_COMPARE(user.platform.saved.size(), 1U);
        QVERIFY(saveRound(user.store, {game}, inputFrom(user.stored().game, "Ana=0 Bo=7")));

        user.tapAll("dismiss|restore");
        user.platform.pick(fail(ErrorCode::Cancelled, {}));
        QVERIFY(!user.sees("noticeText"));
        user.tap("restore");
        user.platform.pick(File{"notes.txt", "Ana,Bo\n1,2\n"});
        QTRY_VERIFY(user.read("noticeText").startsWith("notes.txt is not a Remi database"));

        user.tapAll("dismiss|restore");
        user.platform.pick(user.platform.saved.front());
        QTRY_COMPARE(user.read("loss"), "It does not have the latest changes to 1 game.");
        user.tap("promptConfirm");
        QTRY_VERIFY(user.read("noticeText").startsWith("The backup is restored."));
        user.store = openStore(user.path).value();
        QCOMPARE(user.stored().game.rounds.size(), 1U);
    }

    void aFileThatIsPickedAfterItsPageHasGoneIsDropped()
    {
        User user({360, 640});
        user.launch();
        user.tapAll("receive|importFile|back");
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        user.platform.pick(File{"scores.csv", "Ana,Bo\n1,2\n"});
        QCOMPARE(user.shell().application().current()->property("page").value<Page::Kind>(), Page::Home);
    }

    void aRoundShowsAsSavedOnlyOnceItIsDurable()
    {
        User user({1280, 800});
        user.launchIn(setupOf("remi7", "Ana Bo"), {"Ana=0 Bo=5"});
        user.platform.storesSlowly = true;
        user.type("135>9>");
        emit user.shell().application().session()->dataChanged();
        QVERIFY(user.sees("field:Bo:1"));

        user.platform.finishStoring(fail(ErrorCode::DiskFull, "The storage is full."));
        QCOMPARE(user.read("noticeText"), "The storage is full.");
        QCOMPARE(user.stored().game.rounds.size(), 1U);
        user.launch();
        user.type(">");
        QVERIFY(user.sees("field:Bo:1"));

        user.platform.finishStoring({});
        QVERIFY(!user.sees("field:Bo:1"));
        QCOMPARE(user.read("total:Bo"), "40");
        QCOMPARE(outsideSql(user.path, {"SELECT count(*) FROM drafts"}).toInt(), 0);
    }

    void aRoundIsSavedOnceWhenTheSecondTryIsDurable()
    {
        User user({1280, 800});
        user.launchIn(setupOf("remi7", "Ana Bo"));
        user.platform.storesSlowly = true;
        user.type("135>");
        user.platform.finishStoring(fail(ErrorCode::DiskFull, "The storage is full."));
        user.type(">");
        user.platform.finishStoring({});
        QCOMPARE(user.read("total:Bo"), "35");
        QCOMPARE(user.stored().game.rounds.size(), 1U);
    }

    void aWriteThatCannotBeMadeDurableGetsAMessage()
    {
        User user({360, 640});
        user.launch();
        Session &session = *user.shell().application().session();
        session.makeWritesDurable();
        user.platform.storesSlowly = true;
        session.makeWritesDurable();
        QVERIFY(user.platform.waitingForDurability.empty());

        session.setPreference("theme", "dark");
        QTRY_VERIFY(!user.platform.waitingForDurability.empty());
        user.platform.finishStoring(fail(ErrorCode::DiskFull, "The storage is full."));
        QCOMPARE(user.read("noticeText"), "The storage is full.");
    }

    void theScreenStaysAwakeOnlyInAGame()
    {
        User user({360, 640});
        user.launchIn(setupOf("remi7", "Ana Bo"));
        QTRY_VERIFY(user.platform.awake);
        user.tap("back");
        QTRY_VERIFY(!user.platform.awake);
    }

    void theDatabaseIsNeitherReadNorReplacedAsAFile()
    {
        const TemporaryStore table;
        const auto platform =
            makePlatform(table.path, [&](const FileQuestion &, const Answer<QString> &answer) { answer(table.path); });
        QStringList refusals;
        const auto note = [&](const auto &result) { refusals << (result ? QString() : result.error().message); };
        platform->pickFile({.maxBytes = 1'000'000}, note);
        platform->saveFile({"scores.csv", "Ana,Bo"}, note);
        QCOMPARE(refusals, QStringList(2, table.path + " is the database itself. Choose another file."));
    }

    void theRealDialogsSaveAndOpenAFile()
    {
        User user({360, 640});
        user.fakesPlatform = false;
        user.launchIn(setupOf("remi7", "Ana Bo"), {"Ana=0 Bo=5"});
        user.tapAll("send|otherFiles|export:csv");
        const auto accept = [&] {
            const FileDialogModel *model = openDialog(user);
            QVERIFY(model);
            QObject *dialog = model->parent();
            QTRY_VERIFY(dialog->property("visible").toBool());
            user.look("save-dialog");
            QVERIFY(QMetaObject::invokeMethod(dialog, "accept"));
        };
        const QString path = user.folder.filePath("remi-" + user.stored().game.date.toString(Qt::ISODate) + ".csv");
        accept();
        QTRY_COMPARE(user.read("noticeText"), "Saved as " + path + '.');
        const QByteArray exported = contentsOf(path);
        QVERIFY(exported.contains("Ana"));

#if QT_VERSION < QT_VERSION_CHECK(6, 8, 0)
        writeFile(path, "precious");
        user.tapAll("dismiss|send|otherFiles|export:csv");
        accept();
        user.look("replace-file");
        user.tapAll("keepFile|send|otherFiles|export:csv");
        accept();
        QCOMPARE(contentsOf(path), "precious");
        user.tap("replaceFile");
        QCOMPARE(contentsOf(path), exported);
#endif

        user.tapAll("dismiss|back|receive|importFile");
        QVERIFY(openDialog(user));
        openDialog(user)->choose(QUrl(path));
        QTRY_VERIFY(user.sees("confirmImport"));
    }
};

REMI_SUITE(PlatformTest)
#include "platform_test.moc"
