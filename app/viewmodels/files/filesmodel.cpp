#include "app/viewmodels/files/filesmodel.h"

#include "app/exchange/exporting.h"
#include "app/service/backups.h"
#include "app/service/files.h"
#include "app/viewmodels/files/importmodel.h"
#include "database/pendingfile.h"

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

} // namespace

FilesModel::FilesModel(Session &session, std::optional<GameId> game)
    : PageModel(Page::Files, session), m_game(game), m_job(new Job(session, this))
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
                         .summary = Tr::tr("%1, %n game(s)", nullptr, batch.games).arg(batch.source)};
    m_imports->assign(rows);
}

void FilesModel::save(const QString &format)
{
    const QString today = m_session.store().now().date().toString(Qt::ISODate);
    const QString name = (m_game ? QString("remi-game-%1").arg(*m_game) : "remi-" + today) + '.' + format;
    m_job->start(
        [format, game = m_game](Store &store, Progress &progress) -> Task<QByteArray> {
            if (format == "db")
                co_return orThrow(backupBytes(store));
            const Export made = co_await exportGames(store, game, format, progress);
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

void FilesModel::importFile()
{
    m_session.pickFile({Tr::tr("Import which file?"), maxImportBytes}, this, [this](const File &file) {
        navigator()->push(new ImportModel(m_session, file.name, file.bytes));
    });
}

void FilesModel::importClipboard()
{
    m_session.readClipboard(this, [this](const QString &text) {
        if (text.trimmed().isEmpty())
            m_session.showNotice(
                Tr::tr("First copy the scores, with the players' names, from a spreadsheet or a note."));
        else
            navigator()->push(new ImportModel(m_session, Tr::tr("Pasted text"), text.toUtf8()));
    });
}

void FilesModel::takeBack(int batch)
{
    m_job->start([batch](Store &store, Progress &) { return undoImport(store, batch); },
                 [this](const Result<UndoneImport> &undone) {
                     if (m_session.accept(undone))
                         m_session.showNotice(undoneImportText(*undone));
                     refresh();
                 });
}

void FilesModel::restore()
{
    const FileRequest request{Tr::tr("Restore which backup?"), maxBackupBytes, backupFolder(m_session.path())};
    m_session.pickFile(request, this, [this](const File &backup) {
        m_job->stop();
        emit m_session.restoreRequested(backup);
    });
}

} // namespace remi
