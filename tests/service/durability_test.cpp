#include "tests/support/suite.h"
#include "tests/support/table.h"

#include <QRandomGenerator>
#include <QThread>
#include <csignal>
#include <sys/wait.h>
#include <unistd.h>

using namespace remi;
using namespace remi::test;

class DurabilityTest : public QObject
{
    Q_OBJECT

    static GameSetup endlessGame()
    {
        return setupOf("remi500", "Ana Bo Cy Di",
                       {.settings = {.format = Format::Rounds, .goal = maxRounds, .ladder = {1}}});
    }

    /// Numbers that tell which round they belong to.
    static RoundInput numberedRound(int number)
    {
        RoundInput input;
        for (SeatId seat = 0; seat < 4; ++seat)
            input.entries.push_back({.seat = seat, .melded = number, .hand = seat});
        return input;
    }

    /// In a child process: saves rounds, and writes a byte to `pipe` for each that is confirmed.
    [[noreturn]] static void saveUntilKilled(const QString &path, GameId game, int pipe)
    {
        Store store = openStore(path).value();
        for (int number = 1; saveRound(store, {game}, numberedRound(number)) && write(pipe, "+", 1) == 1; ++number) {
        }
        _exit(1);
    }

    /// Gives the number of rounds that the child had confirmed when it was killed.
    static int killWhileSaving(const QString &path, GameId game, int afterMicroseconds)
    {
        int ends[2];
        if (pipe(ends) != 0)
            qFatal("No pipe");
        const pid_t child = fork();
        if (child < 0)
            qFatal("No child process");
        if (child == 0)
            saveUntilKilled(path, game, ends[1]);
        close(ends[1]);
        char byte = 0;
        int confirmed = static_cast<int>(read(ends[0], &byte, 1));
        usleep(afterMicroseconds);
        kill(child, SIGKILL);
        waitpid(child, nullptr, 0);
        while (read(ends[0], &byte, 1) == 1)
            ++confirmed;
        close(ends[0]);
        return confirmed;
    }

private slots:
    void aKilledWriterLosesNoConfirmedRound()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("remi.db");
        QRandomGenerator random(500);
        int killedMidCommit = 0;
        for (int attempt = 0; attempt < 200; ++attempt) {
            const GameId id = [&] {
                Store store = openStore(path).value();
                return startGame(store, endlessGame()).value().game.id;
            }();
            const int confirmed = killWhileSaving(path, id, random.bounded(15'000));
            killedMidCommit += QFile::exists(path + "-journal") ? 1 : 0;

            auto store = openStore(path);
            QCOMPARE(outcome(store), "ok");
            const GameView view = viewGame(*store, id).value();
            const int stored = countOf(view.game.rounds);
            QVERIFY(confirmed > 0 && (stored == confirmed || stored == confirmed + 1));
            QCOMPARE(view.log.revision, stored);
            for (int number = 1; number <= stored; ++number)
                QVERIFY(view.game.rounds[number - 1].tables.at(0).entries == numberedRound(number).entries);
        }
        QCOMPARE(outsideSql(path, {"PRAGMA integrity_check"}).toString(), "ok");
        qInfo("%d of the 200 kills came in mid-commit", killedMidCommit);
        QVERIFY(killedMidCommit > 0);
    }

    void twoWritersBothGetEveryRoundIn()
    {
        TemporaryStore file;
        const GameId id = startGame(file.store, endlessGame()).value().game.id;
        std::atomic<int> saved = 0;
        const auto writer = [&](int mark) {
            Store store = openStore(file.path, 60'000).value();
            for (int round = 0; round < 40; ++round)
                saved += saveRound(store, {id}, numberedRound(mark)) ? 1 : 0;
        };
        const std::unique_ptr<QThread> other(QThread::create(writer, 100));
        other->start();
        writer(1);
        other->wait();
        QCOMPARE(saved, 80);
        QCOMPARE(viewGame(file.store, id).value().state.standings[0].total, 40 * 101);
    }

    void aFullDiskLeavesTheFileAsItWas()
    {
        TemporaryStore file;
        const GameId id = startGame(file.store, endlessGame()).value().game.id;
        // First there is no room for the journal, and then none for the file to grow.
        for (const qint64 room : {qint64{1000}, qint64{contentsOf(file.path).size()}}) {
            QByteArray before;
            Result<GameView> result;
            for (const FullDisk full(room); result; result = saveRound(file.store, {id}, numberedRound(1)))
                before = contentsOf(file.path);
            QCOMPARE(outcome(result), "disk-full");
            QCOMPARE(contentsOf(file.path), before);
            QCOMPARE(outcome(saveRound(file.store, {id}, numberedRound(1))), "ok");
        }
    }

    void aLockedFileIsNamedAndWorksAgainAfterwards()
    {
        TemporaryStore file;
        const GameId id = startGame(file.store, endlessGame()).value().game.id;
        const Store other = openStore(file.path).value();
        for (const char *lock : {"BEGIN IMMEDIATE", "BEGIN EXCLUSIVE"}) {
            other.db().exec(lock);
            QCOMPARE(outcome(saveRound(file.store, {id}, numberedRound(1))), "database-locked");
            other.db().exec("ROLLBACK");
        }
        QCOMPARE(saveRound(file.store, {id}, numberedRound(1)).value().game.rounds.size(), 1U);
    }

    void aReadOnlyFileCanBeReadAndIsNotChanged()
    {
        TemporaryStore file;
        const GameId id = startGame(file.store, endlessGame()).value().game.id;
        makeReadOnly(file.path);
        const QByteArray before = contentsOf(file.path);
        Store store = openStore(file.path).value();
        QCOMPARE(outcome(viewGame(store, id)), "ok");
        QCOMPARE(outcome(saveRound(store, {id}, numberedRound(1))), "database-read-only");
        QCOMPARE(contentsOf(file.path), before);
    }
};

REMI_SUITE(DurabilityTest)
#include "durability_test.moc"
