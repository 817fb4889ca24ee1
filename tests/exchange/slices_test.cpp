#include "app/service/gamelists.h"
#include "app/service/scratch.h"
#include "tests/exchange/samples.h"
#include "tests/support/suite.h"

using namespace remi;
using namespace remi::test;

/// Slices of no length make a task pause at every checkpoint, so nothing here depends on the machine's speed.
class SlicesTest : public QObject
{
    Q_OBJECT

    static void step(Progress &progress) { progress.runSlice(std::chrono::milliseconds(0)); }

    /// Checks on the way that the task pauses, and that its progress never goes back.
    template <typename T>
    static Result<T> finish(Task<T> task, Progress &progress)
    {
        if (task.isDone())
            return fail(ErrorCode::Usage, "The task never paused.");
        while (!task.isDone()) {
            const double before = progress.fraction;
            step(progress);
            if (progress.fraction < before || progress.fraction > 1)
                return fail(ErrorCode::Usage, "The progress went back, or past the end.");
        }
        return task.result();
    }

private slots:
    void slicesGiveWhatOneRunGives_data()
    {
        QTest::addColumn<QString>("format");
        for (const char *format : {"csv", "xlsx", "json"})
            QTest::newRow(format) << format;
    }

    void slicesGiveWhatOneRunGives()
    {
        QFETCH(QString, format);
        TemporaryStore from;
        QVERIFY(addEveryKindOfGame(from.store));
        Progress writing;
        step(writing);
        const QByteArray bytes = finish(exportGames(from.store, {}, format, writing), writing).value().bytes;

        TemporaryStore to;
        Progress reading;
        step(reading);
        const ImportPlan plan = finish(planImport(to.store, bytes, {}, reading), reading).value();
        const ImportPlan whole = planned(to.store, exported(from, format)).value();
        QVERIFY(gamesOf(plan) == gamesOf(whole));
        QCOMPARE(plan.warnings, whole.warnings);
        QCOMPARE(finish(previewImport(to.store, plan, reading), reading).value().games, 7);

        Progress storing;
        step(storing);
        QCOMPARE(finish(runImport(to.store, plan, format, storing), storing).value().games, 7);
        QCOMPARE(listGames(to.store, {}).value().size(), 7U);
    }

    void aRefusalAfterAPauseReachesTheCaller()
    {
        TemporaryStore file;
        Progress progress;
        step(progress);
        QVERIFY(asks(finish(planImport(file.store, "Ana,Bo\n5,7\n1.5,2", {}, progress), progress), "Row 3, column A",
                     Remedy::None));
    }

    void aPausedImportHoldsNobodyUpAndLeavesNothingBehind_data()
    {
        QTest::addColumn<bool>("cancelled");
        QTest::newRow("cancelled") << true;
        QTest::newRow("abandoned") << false;
    }

    void aPausedImportHoldsNobodyUpAndLeavesNothingBehind()
    {
        QFETCH(bool, cancelled);
        TemporaryStore file;
        QVERIFY(startGame(file.store, setupOf("remi7", "Cy Di")));
        const QByteArray before = contentsOf(file.path);
        const ImportPlan plan = planned(file.store, "Ana,Bo\n" + QByteArray("5,70\n9,2\n").repeated(500)).value();
        // If this connection waited for a lock, the test would never end.
        Store window = openStore(file.path, std::numeric_limits<int>::max()).value();
        // With so small a cache, SQLite would normally lock the readers out long before the commit.
        file.store.db().exec("PRAGMA cache_size = 2");
        {
            const QString source = "one long game";
            Progress progress;
            step(progress);
            Task<ImportReport> task = runImport(file.store, plan, source, progress);
            while (progress.fraction < 0.9)
                step(progress);
            QCOMPARE(listGames(window, {}).value().size(), 1U);
            QCOMPARE(outcome(keepPreference(window, "theme", "dark", Patience::Wait)), "database-locked");
            if (cancelled) {
                progress.cancelled = true;
                step(progress);
                QCOMPARE(outcome(task.result()), "cancelled");
            }
        }
        QCOMPARE(contentsOf(file.path), before);
        QVERIFY(keepPreference(window, "theme", "dark", Patience::Wait));
        QCOMPARE(window.db().value("PRAGMA busy_timeout").toInt(), std::numeric_limits<int>::max());
    }
};

REMI_SUITE(SlicesTest)
#include "slices_test.moc"
