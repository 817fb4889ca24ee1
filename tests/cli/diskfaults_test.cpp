#include "app/service/gamelists.h"
#include "database/schema.h"
#include "tests/support/suite.h"
#include "tests/support/table.h"
#include "tests/support/terminal.h"

#include <QDir>
#include <QRegularExpression>

using namespace remi;
using namespace remi::test;

/// Runs the real remi-cli under strace, which makes one system call after another fail.
class DiskFaultsTest : public QObject
{
    Q_OBJECT

    using Files = QMap<QString, QByteArray>;
    using Games = std::vector<Game>;

    struct Fault {
        QString call;
        /// Which of the process's calls of that name fails, counted from 1.
        int number = 0;
        /// Every later call of that name fails too, as on a disk that is full or dying.
        bool lasting = false;

        [[nodiscard]] bool isSync() const { return call.endsWith("sync"); }
        [[nodiscard]] bool fillsTheDisk() const { return lasting && call == "pwrite64"; }
        [[nodiscard]] QString injection() const
        {
            return QString("inject=%1:error=%2:when=%3%4")
                .arg(call, fillsTheDisk() ? "ENOSPC" : "EIO", QString::number(number), lasting ? "+" : "");
        }
    };

    /// One run of a command, in a folder of its own that starts with `files`.
    struct Attempt {
        Attempt(const Files &files, const QString &command, const QString &injection = {})
        {
            for (const auto &[name, contents] : files.asKeyValueRange())
                writeFile(path(name), contents);
            QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
            environment.insert("TMPDIR", scratch.path());
            // LeakSanitizer cannot run in a traced process. The other sanitizers can.
            environment.insert("ASAN_OPTIONS", environment.value("ASAN_OPTIONS") + ":detect_leaks=0");
            QStringList words{
                "-y", "-s0", "-o", scratch.filePath("trace"), "-e", "trace=/^(p?write|rename|unlink)|sync$"};
            if (!injection.isEmpty())
                words << "-e" << injection;
            words << QCoreApplication::applicationDirPath() + "/remi-cli" << "--json" << "--db" << path("remi.db");
            QProcess process;
            process.setProcessEnvironment(environment);
            process.setWorkingDirectory(folder.path());
            process.start("strace", words + command.split(' '));
            if (process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit)
                status = process.exitCode();
            reply = QJsonDocument::fromJson(process.readAllStandardOutput()).object();
            said = QString::fromUtf8(process.readAllStandardError());
            trace = QString::fromUtf8(contentsOf(scratch.filePath("trace"))).split('\n');
        }

        [[nodiscard]] QString path(const QString &name) const { return folder.filePath(name); }
        [[nodiscard]] bool succeeded() const { return status == 0; }
        [[nodiscard]] bool admitsDoubt() const { return said.contains("a power cut could undo it"); }
        [[nodiscard]] QStringList named(const QString &pattern) const
        {
            return QDir(folder.path()).entryList({pattern}, QDir::Files | QDir::Hidden);
        }

        QTemporaryDir folder;
        QTemporaryDir scratch;
        int status = -1;
        QJsonObject reply;
        QString said;
        QStringList trace;
    };

    /// None unless the database opens and is sound.
    static std::optional<Games> gamesIn(const QString &path)
    {
        if (!QFile::exists(path))
            return std::nullopt;
        auto store = openStore(path);
        if (!store || !checkIntegrity(store->db()))
            return std::nullopt;
        const std::vector<GameView> views = listGames(*store, {}).value();
        Games games;
        for (const GameView &view : views)
            games.push_back(view.game);
        return games;
    }

    /// A fault for each call on a file that an undisturbed run made.
    static std::vector<Fault> faultsFor(const Attempt &undisturbed)
    {
        static const QRegularExpression shape(R"(^(\w+)\((\d+<[^/])?)");
        // The pages of a database are all written alike, so the slower builds and the lasting faults take a sample.
        const int stride = qEnvironmentVariableIsSet("REMI_FEWER_CASES") ? 9 : 1;
        std::vector<Fault> faults;
        QHash<QString, int> counts;
        for (const QString &line : undisturbed.trace) {
            const auto match = shape.match(line);
            const QString call = match.captured(1);
            const int number = ++counts[call];
            const bool onAPipe = match.hasCaptured(2);
            if (!match.hasMatch() || onAPipe)
                continue;
            const bool page = call == "pwrite64";
            if (!page || (number - 1) % stride == 0)
                faults.push_back({call, number});
            // A lasting fault in write() would silence the message too.
            if (call != "write" && (!page || (number - 1) % (stride * 5) == 0))
                faults.push_back({call, number, true});
        }
        return faults;
    }

    static void checkMessage(const Attempt &attempt, const Fault &fault)
    {
        QVERIFY(attempt.trace.join(' ').contains("(INJECTED)"));
        QVERIFY(attempt.succeeded() || attempt.status == 3);
        if (!attempt.succeeded()) {
            const QJsonValue error = attempt.reply["error"];
            QVERIFY(attempt.said.contains(error["message"].toString("?")));
            QCOMPARE(error["code"].toString(), fault.fillsTheDisk() ? "disk-full" : "file-error");
        }
        if (!fault.call.startsWith("unlink"))
            QCOMPARE(attempt.named("*.part*"), QStringList());
    }

    /// `check` sees the undisturbed run, and then one for each fault.
    static void sweep(const Files &files, const QString &command,
                      const std::function<void(const Attempt &, const Fault &)> &check)
    {
        const Attempt undisturbed(files, command);
        QVERIFY2(undisturbed.succeeded(), qPrintable("Is strace installed? " + undisturbed.said));
        check(undisturbed, {});
        const std::vector<Fault> faults = faultsFor(undisturbed);
        int refused = 0;
        for (const Fault &fault : faults) {
            const Attempt attempt(files, command, fault.injection());
            checkMessage(attempt, fault);
            check(attempt, fault);
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(fault.injection() + ": " + attempt.said));
            refused += attempt.succeeded() ? 0 : 1;
        }
        qInfo("%d faults, of which %d stopped the command", countOf(faults), refused);
        QVERIFY(refused > 0);
    }

    /// The last sync of a command is the folder's, after its work has been done.
    static void expectDoubtAfterLastSync(const Files &files, const QString &command)
    {
        const Attempt undisturbed(files, command);
        QVERIFY(undisturbed.trace.filter("sync(").last().contains(undisturbed.folder.path() + '>'));
        std::vector<Fault> syncs = faultsFor(undisturbed);
        std::erase_if(syncs, [](const Fault &fault) { return !fault.isSync() || fault.lasting; });
        QVERIFY(Attempt(files, command, syncs.back().injection()).admitsDoubt());
    }

    QByteArray m_backup;
    Games m_backupGames;
    QByteArray m_database;
    Games m_games;

private slots:
    void initTestCase()
    {
        const Terminal cli;
        for (const char *command : {"new remi7 Ana Bo", "round 1 Ana=0 Bo=5", "backup backup.db", "round 1 Ana=8 Bo=0"})
            QCOMPARE(cli.text(command).status, 0);
        m_backup = contentsOf(cli.folder.filePath("backup.db"));
        m_backupGames = gamesIn(cli.folder.filePath("backup.db")).value();
        m_database = contentsOf(cli.path);
        m_games = gamesIn(cli.path).value();
    }

    void aRoundIsStoredExactlyWhenItIsConfirmed()
    {
        const Files files{{"remi.db", m_database}};
        const QString command = "round 1 Ana=0 Bo=35";
        const Games after = gamesIn(Attempt(files, command).path("remi.db")).value();
        QCOMPARE(after.at(0).rounds.size(), 3U);
        sweep(files, command, [&](const Attempt &attempt, const Fault &) {
            QVERIFY(gamesIn(attempt.path("remi.db")) == (attempt.succeeded() ? after : m_games));
        });
        expectDoubtAfterLastSync(files, command);
    }

    void aMergeIsStoredWholeOrNotAtAll()
    {
        const Terminal other;
        writeFile(other.path, m_database);
        for (const char *command :
             {"edit 1 1 Bo=9", "players rename Ana Åse", "new remi7 Bo Cy", "export all --out book.json"})
            QCOMPARE(other.text(command).status, 0);
        const Files files{{"remi.db", m_database}, {"book.json", contentsOf(other.folder.filePath("book.json"))}};
        const Games after = gamesIn(other.path).value();
        sweep(files, "import book.json", [&](const Attempt &attempt, const Fault &) {
            QVERIFY(gamesIn(attempt.path("remi.db")) == (attempt.succeeded() ? after : m_games));
        });
        const int writes = countOf(Attempt(files, "import book.json").trace.filter("pwrite64("));
        for (const int number : {1, writes / 2, writes - 1, writes}) {
            const Attempt killed(files, "import book.json", QString("inject=pwrite64:signal=KILL:when=%1").arg(number));
            QVERIFY(!killed.succeeded() && gamesIn(killed.path("remi.db")) == m_games);
        }
    }

    void aRestoreHappensWholeOrNotAtAll()
    {
        const Files files{{"remi.db", m_database}, {"backup.db", m_backup}};
        sweep(files, "restore backup.db", [&](const Attempt &attempt, const Fault &) {
            QVERIFY(gamesIn(attempt.path("remi.db")) == (attempt.succeeded() ? m_backupGames : m_games));
            QCOMPARE(contentsOf(attempt.path("backup.db")), m_backup);
            if (attempt.succeeded())
                QVERIFY(gamesIn(attempt.reply["kept"].toString()) == m_games);
            else
                QVERIFY(!attempt.admitsDoubt());
        });
        expectDoubtAfterLastSync(files, "restore backup.db");
    }

    void aRestoreOverADamagedFileNeverLosesIt()
    {
        const QByteArray damaged = m_database.first(9000);
        const Files files{{"remi.db", damaged}, {"backup.db", m_backup}};
        sweep(files, "restore backup.db", [&](const Attempt &attempt, const Fault &) {
            const QStringList aside = attempt.named("remi.db.replaced-*");
            if (attempt.succeeded()) {
                QVERIFY(gamesIn(attempt.path("remi.db")) == m_backupGames);
                QCOMPARE(contentsOf(attempt.reply["kept"].toString()), damaged);
            } else if (aside.isEmpty()) {
                QCOMPARE(contentsOf(attempt.path("remi.db")), damaged);
            } else {
                QVERIFY(attempt.said.contains("is kept in " + attempt.path(aside.first())));
                QCOMPARE(contentsOf(attempt.path(aside.first())), damaged);
            }
        });
        expectDoubtAfterLastSync(files, "restore backup.db");
    }

    void aBackupIsWholeOrLeavesTheEarlierOne()
    {
        const Files files{{"remi.db", m_database}, {"backup.db", m_backup}};
        sweep(files, "backup backup.db", [&](const Attempt &attempt, const Fault &fault) {
            QCOMPARE(contentsOf(attempt.path("remi.db")), m_database);
            if (attempt.succeeded() || attempt.admitsDoubt())
                QVERIFY(gamesIn(attempt.path("backup.db")) == m_games);
            else
                QCOMPARE(contentsOf(attempt.path("backup.db")), m_backup);
            // SQLite passes over a failed sync of a folder. Remi's own, which is the last sync, is checked below.
            const bool onTheFolder = attempt.trace.filter("(INJECTED)").value(0).contains(attempt.folder.path() + '>');
            QVERIFY(!fault.isSync() || onTheFolder || !attempt.succeeded());
        });
        expectDoubtAfterLastSync(files, "backup backup.db");
    }

    void aMigrationLosesNothingAndNeverGoesWithoutItsCopy()
    {
        const Files files{{"remi.db", contentsOf(sourceFile("tests/fixtures/format-1.db"))}};
        const Games games = gamesIn(Attempt(files, "games").path("remi.db")).value();
        QVERIFY(!games.empty());
        sweep(files, "show 1", [&](const Attempt &attempt, const Fault &) {
            const int format = outsideSql(attempt.path("remi.db"), {"PRAGMA user_version"}).toInt();
            QCOMPARE(format, attempt.succeeded() ? migrations().size() : 1);
            if (const QString copy = attempt.path("remi.db.format-1"); attempt.succeeded() || QFile::exists(copy)) {
                QCOMPARE(outsideSql(copy, {"PRAGMA user_version"}).toInt(), 1);
                QVERIFY(gamesIn(copy) == games);
            }
            QVERIFY(gamesIn(attempt.path("remi.db")) == games);
        });
        expectDoubtAfterLastSync(files, "show 1");
    }

    void anExportIsWholeOrLeavesTheEarlierOne_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("name");
        for (const char *format : {"json", "csv", "xlsx", "pdf", "png"})
            QTest::newRow(format) << "export 1" << QString("out.") + format;
        QTest::newRow("blank") << "blank remi7" << "out.pdf";
    }

    void anExportIsWholeOrLeavesTheEarlierOne()
    {
        QFETCH(QString, command);
        QFETCH(QString, name);
        command += " --out " + name;
        const Files files{{"remi.db", m_database}, {name, "earlier"}};
        const QByteArray whole = contentsOf(Attempt(files, command).path(name));
        QVERIFY(whole.size() > 50);
        sweep(files, command, [&](const Attempt &attempt, const Fault &fault) {
            QCOMPARE(contentsOf(attempt.path("remi.db")), m_database);
            const QByteArray written = contentsOf(attempt.path(name));
            // A PDF and a workbook hold the time at which they were made, so two of them differ.
            if (!attempt.succeeded() && !attempt.admitsDoubt())
                QCOMPARE(written, "earlier");
            else if (name.endsWith(".pdf"))
                QVERIFY(written.size() == whole.size() && written.trimmed().endsWith("%%EOF"));
            else if (name.endsWith(".xlsx"))
                QCOMPARE(Terminal()("import --dry-run " + attempt.path(name))["totals"], json("{'Ana': 8, 'Bo': 5}"));
            else
                QCOMPARE(written, whole);
            QVERIFY(!fault.isSync() || !attempt.succeeded());
        });
        expectDoubtAfterLastSync(files, command);
    }

    void aJournalLeftByACrashIsNotPlayedIntoARestoredFile_data()
    {
        QTest::addColumn<QByteArray>("inPlace");
        QTest::newRow("the database is gone") << QByteArray();
        QTest::newRow("the database is junk") << QByteArray(5000, 'x');
    }

    void aJournalLeftByACrashIsNotPlayedIntoARestoredFile()
    {
        QFETCH(QByteArray, inPlace);
        const Attempt crash({{"remi.db", m_database}}, "round 1 Ana=0 Bo=35", "inject=/^unlink:signal=KILL");
        Files files{{"remi.db-journal", contentsOf(crash.path("remi.db-journal"))}, {"backup.db", m_backup}};
        QVERIFY(!files["remi.db-journal"].isEmpty());
        if (!inPlace.isEmpty())
            files["remi.db"] = inPlace;
        const Attempt restore(files, "restore backup.db");
        QVERIFY2(restore.succeeded(), qPrintable(restore.said));
        QVERIFY(gamesIn(restore.path("remi.db")) == m_backupGames);

        // Together with its journal, the file that the crash left is itself a good backup.
        const Attempt fromCrash({}, "restore " + crash.path("remi.db"));
        QVERIFY(gamesIn(fromCrash.path("remi.db")) == m_games);
    }
};

REMI_SUITE(DiskFaultsTest)
#include "diskfaults_test.moc"
