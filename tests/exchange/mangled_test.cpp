#include "app/exchange/importing.h"
#include "app/service/backups.h"
#include "app/service/gamelists.h"
#include "app/service/importundo.h"
#include "app/service/players.h"
#include "tests/exchange/devices.h"
#include "tests/support/suite.h"
#include "tests/support/table.h"

#include <QRandomGenerator>
#include <zip.h>

using namespace remi;
using namespace remi::test;

class MangledTest : public QObject
{
    Q_OBJECT

    QByteArray mangled(QByteArray bytes)
    {
        static const QByteArrayList splices{",",    ";",    "\n", "\"",    "-1",   "0",      "1", "2",   "99999999999",
                                            "null", "true", "[]", "Total", "\xFF", "1/2/03", "<", "ZZZ9"};
        for (int changes = m_random.bounded(1, 4); changes > 0 && !bytes.isEmpty(); --changes) {
            const qsizetype at = m_random.bounded(bytes.size());
            const qsizetype length = m_random.bounded(1, 30);
            const int kind = m_random.bounded(10);
            const auto digit =
                std::find_if(bytes.begin() + at, bytes.end(), [](char byte) { return byte >= '0' && byte <= '9'; });
            // Changing a digit keeps the syntax whole, and so reaches the checks behind it.
            if (kind < 5 && digit != bytes.end())
                *digit = static_cast<char>('0' + m_random.bounded(10));
            else if (kind < 7)
                bytes.replace(at, kind - 5, splices[m_random.bounded(splices.size())]);
            else if (kind == 7)
                bytes.remove(at, length);
            else if (kind == 8)
                bytes.insert(at, bytes.mid(m_random.bounded(bytes.size()), length));
            else
                bytes.truncate(at);
        }
        return bytes;
    }

    /// Mangles one part and packs it again, since the zip's own checksum would stop any other change.
    QByteArray withMangledPart(const QByteArray &workbook)
    {
        const QString path = m_source.folder.filePath("mangled.xlsx");
        writeFile(path, workbook);
        zip_t *zip = zip_open(qPrintable(path), 0, nullptr);
        const int index = m_random.bounded(static_cast<int>(zip_get_num_entries(zip, 0)));
        QByteArray part(1 << 18, '\0');
        zip_file_t *file = zip_fopen_index(zip, index, 0);
        part.resize(zip_fread(file, part.data(), part.size()));
        zip_fclose(file);
        part = mangled(part);
        zip_file_replace(zip, index, zip_source_buffer(zip, part.constData(), part.size(), 0), 0);
        zip_close(zip);
        return contentsOf(path);
    }

    QRandomGenerator m_random{500};
    TemporaryStore m_source;

private slots:
    void initTestCase() { QVERIFY(addEveryKindOfGame(m_source.store)); }

    void aMangledFileIsImportedWholeOrNotAtAll()
    {
        TemporaryStore target;
        target.store.db().exec("PRAGMA synchronous = OFF");
        const QByteArray workbook = exported(m_source, "xlsx", 2);
        const QByteArrayList samples{exported(m_source, "csv", 5),
                                     exported(m_source, "json", 6),
                                     exported(m_source, "json", 7),
                                     workbook,
                                     "Title\nDato;Runde;Åse;Bo\n14.3.2025;1;(10);12,0\n;2;–;1 250\nSum;;-10;1262",
                                     "Game\tName\tR1\tR2\tTotal\n1\tA\t5\t9\t14\n1\tB\t7\t2\t9"};
        int accepted = 0;
        constexpr int files = 1400;
        for (int attempt = 0; attempt < files; ++attempt) {
            const int which = attempt % (countOf(samples) + 1);
            const QByteArray bytes = which < countOf(samples) ? mangled(samples[which]) : withMangledPart(workbook);
            Progress progress;
            const auto report = planned(target.store, bytes).and_then([&](const ImportPlan &plan) {
                return runImport(target.store, plan, "mangled", progress).result();
            });
            QVERIFY2(report || !isStorageFault(report.error().code), report ? "" : qPrintable(report.error().message));
            QCOMPARE(countOf(listGames(target.store, {}).value()), report ? report->games : 0);
            if (report && report->batch) {
                ++accepted;
                QVERIFY(gatherStatistics(target.store, {}, progress).result());
                QVERIFY(undoImport(target.store, *report->batch));
            }
        }
        QVERIFY(accepted > files / 10 && accepted < files * 9 / 10);
    }

    /// The receiver has an earlier form of all that is sent, so what gets through is merged.
    void aMangledLinkOrBookIsMergedWholeOrNotAtAll()
    {
        Device sender(contentsOf(m_source.path));
        QVERIFY(recordPayment(sender.store, "John", "Bob", 500) &&
                keepLeague(sender.store, {.name = "Ours", .search = "john"}));
        Device receiver(contentsOf(sender.path));
        QVERIFY(undo(sender.store, {5}) && undo(sender.store, {6}) && mergePlayers(sender.store, "Late", "Bob") &&
                setInBin(sender.store, {1}, true) && setTakenBack(sender.store, 1, true) &&
                removeLeague(sender.store, "Ours"));
        const QByteArrayList samples{sender.link(5), archiveInLink(sender.link(5)).value(),
                                     archiveInLink(sender.link(6)).value(), sender.book()};
        const QStringList before = receiver.contents();
        int accepted = 0;
        constexpr int tries = 400;
        for (int attempt = 0; attempt < tries; ++attempt) {
            const int which = attempt % countOf(samples);
            QByteArray bytes = mangled(samples[which]);
            // A link's own checksum would stop any change, so what it holds is mangled and packed again.
            if (which == 1)
                bytes = linkTo(bytes, {}).value().toUtf8();
            const auto report = receiver.receive(bytes, {static_cast<Prefer>(attempt / 4 % 2), Repeats::One});
            QVERIFY2(report || !isStorageFault(report.error().code), report ? "" : qPrintable(report.error().message));
            if (report && report->batch) {
                ++accepted;
                QVERIFY(Device().preview(receiver.book()) && undoImport(receiver.store, *report->batch));
            }
            QCOMPARE(differences(receiver.contents(), before), "");
        }
        QVERIFY(accepted > tries / 20 && accepted < tries * 9 / 10);
    }

    void aMangledRulesFileIsPlayableOrRefused()
    {
        const QByteArray sample = rulesFileText(rulesById(m_source.store, "cabin").value()).toUtf8();
        for (int attempt = 0; attempt < 300; ++attempt) {
            const auto rules = houseRulesFrom(QString::fromUtf8(mangled(sample)));
            QVERIFY(rules ? checkPlayable(*rules).has_value() : rules.error().code == ErrorCode::BadRules);
        }
    }

    void aMangledBackupIsRestoredOrChangesNothing()
    {
        const QByteArray sound = contentsOf(m_source.path);
        const QTemporaryDir folder;
        for (int attempt = 0; attempt < 30; ++attempt) {
            writeFile(folder.filePath("remi.db"), sound);
            writeFile(folder.filePath("backup.db"), mangled(sound));
            if (restoreBackup(folder.filePath("remi.db"), folder.filePath("backup.db"), QDateTime({2026, 1, 1}, {})))
                QVERIFY(openStore(folder.filePath("remi.db")));
            else
                QCOMPARE(contentsOf(folder.filePath("remi.db")), sound);
        }
    }
};

REMI_SUITE(MangledTest)
#include "mangled_test.moc"
