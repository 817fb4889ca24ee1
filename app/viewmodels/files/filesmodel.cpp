#include "app/viewmodels/files/filesmodel.h"

#include "app/exchange/exporting.h"
#include "app/service/backups.h"
#include "app/service/files.h"
#include "app/viewmodels/files/importmodel.h"
#include "app/viewmodels/files/userfiles.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>

namespace remi {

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
    const QString path = freeDocumentPath(m_game ? QString("remi-game-%1").arg(*m_game) : "remi-" + today, format);
    m_job->start(
        [format, path, game = m_game](Store &store, Progress &progress) -> Task<> {
            if (format == "db")
                co_return orThrow(backUp(store, path));
            const Export made = co_await exportGames(store, game, format, progress);
            orThrow(writeWholeFile(path, made.bytes));
        },
        [this, path](const Result<> &saved) {
            if (m_session.accept(saved))
                announceSaved(m_session, path);
        });
}

void FilesModel::importFile(const QUrl &file)
{
    if (!m_session.accept(checkNotTheDatabase(m_session.path(), pathOf(file))))
        return;
    if (const auto bytes = readFile(pathOf(file), maxImportBytes); m_session.accept(bytes))
        navigator()->push(new ImportModel(m_session, file.fileName(), *bytes));
}

void FilesModel::importClipboard()
{
    const QString text = QGuiApplication::clipboard()->text();
    if (text.trimmed().isEmpty())
        m_session.showNotice(Tr::tr("First copy the scores, with the players' names, from a spreadsheet or a note."));
    else
        navigator()->push(new ImportModel(m_session, Tr::tr("Pasted text"), text.toUtf8()));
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

void FilesModel::restore(const QUrl &file)
{
    m_job->stop();
    emit m_session.restoreRequested(pathOf(file));
}

QUrl FilesModel::backupFolderUrl() const
{
    const QString folder = backupFolder(m_session.store().db().path());
    return QFileInfo::exists(folder) ? QUrl::fromLocalFile(folder) : QUrl();
}

} // namespace remi
