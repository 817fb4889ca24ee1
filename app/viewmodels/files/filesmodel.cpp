#include "app/viewmodels/files/filesmodel.h"

#include "app/display/gametext.h"
#include "app/exchange/exporting.h"
#include "app/service/backups.h"
#include "app/service/files.h"
#include "app/service/imports.h"
#include "app/service/importundo.h"
#include "database/pendingfile.h"
#include "model/base/words.h"

#include <QTemporaryDir>

namespace remi {
namespace {

Result<QByteArray> backupBytes(Store &store)
{
    const QTemporaryDir folder;
    if (!folder.isValid())
        return cannotWrite(QDir::tempPath(), folder.errorString());
    const QString path = folder.filePath("backup.db");
    REMI_TRY(backUp(store, path));
    return readFile(path, maxBackupBytes);
}

Result<RestoreLoss> lossOfRestoring(Store &store, const File &backup)
{
    if (!backup.path.isEmpty())
        return lossOfRestore(store, backup.path);
    const QTemporaryDir folder;
    const QString copy = folder.filePath("picked.db");
    return writeWholeFile(copy, backup.bytes).and_then([&] { return lossOfRestore(store, copy); });
}

QString lossText(const RestoreLoss &loss)
{
    QStringList parts{loss.games > 0 ? Tr::tr("%n game(s)", nullptr, loss.games) : QString(),
                      loss.changedGames > 0 ? Tr::tr("the latest changes to %n game(s)", nullptr, loss.changedGames)
                                            : QString(),
                      loss.payments > 0 ? Tr::tr("%n payment(s)", nullptr, loss.payments) : QString(),
                      loss.leagues > 0 ? Tr::tr("%n league(s)", nullptr, loss.leagues) : QString(),
                      loss.houseRules > 0 ? Tr::tr("%n set(s) of house rules", nullptr, loss.houseRules) : QString()};
    parts.removeAll(QString());
    return listed(parts);
}

} // namespace

FilesModel::FilesModel(Session &session, QObject *parent)
    : QObject(parent), m_session(session), m_job(new Job(session, this))
{
}

void FilesModel::refresh()
{
    const auto batches = listImports(m_session.store());
    if (!m_session.accept(batches))
        return;
    QList<BatchRow> rows;
    for (const ImportBatch &batch : *batches)
        rows << BatchRow{.batch = static_cast<int>(batch.id),
                         .source = batch.source,
                         .summary = dotted({dateText(batch.day),
                                            batch.games > 0 ? Tr::tr("%n game(s)", nullptr, batch.games) : QString()})};
    m_batches = *batches;
    m_imports->assign(rows);
    m_copies->assign(mapped<QList<CopyRow>>(keptCopies(m_session.path()), [](const KeptCopy &copy) {
        const QString day = dateText(copy.time.date());
        return CopyRow{copy.wasReplaced ? Tr::tr("Before the restore of %1, %2", "a day, a time")
                                              .arg(day, QLocale().toString(copy.time.time(), "HH:mm"))
                                        : day,
                       copy.path};
    }));
}

void FilesModel::save(const QString &format)
{
    const QString today = m_session.store().now().date().toString(Qt::ISODate);
    const QString name = "remi-" + today + '.' + format;
    m_job->start(
        [format](Store &store, Progress &progress) -> Task<QByteArray> {
            if (format == "db")
                co_return orThrow(backupBytes(store));
            const Export made = co_await exportGames(store, std::nullopt, format, progress);
            co_return made.bytes;
        },
        [this, name, format](const Result<QByteArray> &bytes) {
            if (!m_session.accept(bytes))
                return;
            m_session.saveFile({name, *bytes}, [format, &session = m_session] {
                if (format == "db")
                    session.accept(markBackedUp(session.store()));
            });
        });
}

void FilesModel::takeBack(int batch)
{
    const ImportBatch *found = findBy(m_batches, batch, &ImportBatch::id);
    if (!found)
        return;
    m_job->start([batch](Store &store, Progress &) { return previewUndoImport(store, batch); },
                 [this, import = *found](const Result<UndoneImport> &undone) {
                     if (!m_session.accept(undone))
                         return refresh();
                     m_asked = [this, import] { removeImport(import); };
                     emit asked({Tr::tr("Take back the import of %1?").arg(import.source),
                                 removedText(*undone).isEmpty() ? Tr::tr("All that it changed is put back.")
                                                                : Tr::tr("This removes %1.").arg(removedText(*undone)),
                                 (undoneImportRemarks(*undone) + undone->warnings).join(' '),
                                 Tr::tr("Take it back", "an import")});
                 });
}

void FilesModel::removeImport(const ImportBatch &batch)
{
    using Removal = std::pair<UndoneImport, std::shared_ptr<const ImportPlan>>;
    const auto remove = [id = batch.id](Store &store, Progress &) -> Result<Removal> {
        auto plan = planToBringBack(store, id);
        REMI_TRY(plan);
        return undoImport(store, id).map([&](const UndoneImport &undone) {
            return Removal(undone, std::make_shared<ImportPlan>(std::move(*plan)));
        });
    };
    m_job->start(remove, [this, source = batch.source](const Result<Removal> &removal) {
        refresh();
        if (!m_session.accept(removal))
            return;
        const auto bringBack = [this, source, plan = removal->second] {
            m_job->start(
                [source, plan](Store &store, Progress &progress) { return runImport(store, *plan, source, progress); },
                [this](const Result<ImportReport> &report) {
                    if (m_session.accept(report))
                        m_session.showNotice(Tr::tr("The import is back."));
                    refresh();
                });
        };
        m_session.showNotice((QStringList(undoneImportText(removal->first)) + removal->first.warnings).join(' '),
                             Tr::tr("Undo"), bringBack);
    });
}

void FilesModel::restore()
{
    const FileRequest request{Tr::tr("Restore which backup?"), maxBackupBytes, backupFolder(m_session.path())};
    m_session.pickFile(request, this, [this](const File &backup) { askToRestore(backup); });
}

void FilesModel::askToRestore(const File &backup)
{
    m_job->stop();
    m_asked = [this, backup] { emit m_session.restoreRequested(backup); };
    // If the backup or the database cannot be read, the restore itself says why, or mends it.
    const RestoreLoss loss = lossOfRestoring(m_session.store(), backup).value_or(RestoreLoss());
    if (loss == RestoreLoss())
        return goAhead();
    emit asked({Tr::tr("Restore this backup?"), Tr::tr("It does not have %1.").arg(lossText(loss)),
                Tr::tr("Remi keeps a copy of everything as it is now, among the backups in Settings."),
                Tr::tr("Restore")});
}

void FilesModel::goAhead()
{
    if (const auto action = std::exchange(m_asked, nullptr))
        action();
}

} // namespace remi
