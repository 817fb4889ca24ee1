#include "app/service/gamelists.h"
#include "app/viewmodels/shell/job.h"
#include "tests/qml/user.h"
#include "tests/support/suite.h"

#include <QGuiApplication>
#include <QSemaphore>
#include <QSignalSpy>

using namespace remi;
using namespace remi::test;

class SingleThreadTest : public QObject
{
    Q_OBJECT

    static constexpr int patienceMs = 120'000;

    /// Confirms the import, and runs `act` between two slices once it is more than half done. No slice runs until
    /// `act` returns, since Qt does not fire a timer again from inside its own handler.
    static void halfwayThroughImport(User &user, const std::function<void()> &act)
    {
        const Job *job = user.shell().application().current()->property("job").value<Job *>();
        bool acted = false;
        const QObject untilReturn;
        connect(job, &Job::progressed, &untilReturn, [&] {
            if (job->fraction() > 0.5 && !std::exchange(acted, true))
                act();
        });
        user.tap("confirmImport");
        QVERIFY(QTest::qWaitFor([&] { return acted; }, patienceMs));
    }

    /// A thousand games of seven rounds.
    static QString longSheet()
    {
        QString text = "Game\tAna\tBo\n";
        for (int row = 0; row < 7000; ++row)
            text += QString("%1\t%2\t%3\n").arg(row / 7 + 1).arg(row * 37 % 91).arg(row * 53 % 83);
        return text;
    }

private slots:
    void cleanup() { Runner::forceSlices(false); }

    void aGameIsPlayedAndScoresAreImportedAndExportedInSlices()
    {
        Runner::forceSlices(true);
        User user({360, 640});
        user.launchIn(setupOf("remi7", "Ana Bo"));
        for (int round = 0; round < 7; ++round)
            user.type("130>");
        QCOMPARE(user.read("winner"), "Ana wins");

        user.platform.clipboard = longSheet();
        user.tapAll("back|receive|importPasted");
        QTRY_VERIFY_WITH_TIMEOUT(user.read("understood").contains("1000 new games"), patienceMs);

        halfwayThroughImport(user, [&] {
            QCOMPARE(outcome(changeGame(user.store, {1}, {.note = "Too early"})), "database-locked");
            QCOMPARE(listGames(user.store, {}).value().size(), 1U);
            user.tap("cancelJob");
        });
        QTRY_COMPARE(user.read("noticeText"), "Cancelled. Nothing was changed.");
        QCOMPARE(listGames(user.store, {}).value().size(), 1U);

        // Leaving the page reads the database while the import is paused, and then abandons the import.
        user.tap("dismiss");
        halfwayThroughImport(user, [&] { user.shell().application().navigator()->pop(); });
        QTRY_VERIFY(changeGame(user.store, {1}, {.note = "Not locked"}));
        QVERIFY(!user.sees("noticeText"));
        QCOMPARE(listGames(user.store, {}).value().size(), 1U);

        user.tapAll("receive|importPasted");
        QTRY_VERIFY_WITH_TIMEOUT(user.sees("understood"), patienceMs);
        user.tap("confirmImport");
        QTRY_COMPARE_WITH_TIMEOUT(user.read("noticeText"), "Imported 1000 games.", patienceMs);

        user.tapAll("dismiss|history|exportAll|export:csv");
        QTRY_VERIFY_WITH_TIMEOUT(user.read("noticeText").startsWith("Saved as"), patienceMs);
        QCOMPARE(user.platform.saved.size(), 1U);
        QVERIFY(user.platform.saved.front().name.endsWith(".csv"));
        // There is a header, and each game has seven rounds and a line of totals.
        QCOMPARE(user.platform.saved.front().bytes.count('\n'), 1 + 1001 * 8);
    }

    void progressShowsForAsLongAsTheWorkGoesOn_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::newRow("phone") << QSize(360, 640);
        QTest::newRow("desktop") << QSize(1280, 800);
    }

    void progressShowsForAsLongAsTheWorkGoesOn()
    {
        QFETCH(const QSize, size);
        Runner::forceSlices(true);
        User user(size);
        user.launchIn(setupOf("remi7", "Ana Bo"));
        user.tapAll("back|receive");
        Job *job = user.shell().application().current()->findChild<Job *>();
        const auto endless = [](Store &, Progress &progress) -> Task<int> {
            for (;;)
                co_await progress.checkpoint();
        };
        job->start(endless, [](const Result<int> &) {});
        QTRY_VERIFY(user.sees("jobProgress"));
        QSignalSpy steps(job, &Job::progressed);
        while (steps.size() < 5) {
            QVERIFY(steps.wait());
            QVERIFY(user.sees("jobProgress"));
        }
        user.look("progress");
        user.tap("cancelJob");
        QTRY_VERIFY(!user.sees("jobProgress"));
    }

    void newWorkDoesNotWaitForOldWorkOnAThread()
    {
        TemporaryStore file;
        FakePlatform platform;
        Session session(file.path, platform);
        Job job(session, nullptr);
        QSemaphore started;
        QSemaphore released;
        QList<int> results;
        const auto collect = [&](const Result<int> &result) { results << result.value_or(-1); };
        job.start(
            [&](Store &, Progress &) -> Result<int> {
                started.release();
                released.acquire();
                return 1;
            },
            collect);
        started.acquire();
        job.start([](Store &, Progress &) -> Result<int> { return 2; }, collect);
        job.start([](Store &, Progress &) -> Result<int> { return 3; }, collect);
        released.release();
        QTRY_COMPARE(results, QList{3});
        QVERIFY(!job.isRunning());
    }
};

REMI_SUITE(SingleThreadTest)
#include "singlethread_test.moc"
