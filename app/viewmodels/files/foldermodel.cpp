#include "app/viewmodels/files/foldermodel.h"

#include "model/base/lists.h"
#include "model/base/words.h"

#include <QStandardPaths>

namespace remi {
namespace {

QStringList placePaths()
{
    return {QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation),
            QStandardPaths::writableLocation(QStandardPaths::DownloadLocation), QDir::homePath()};
}

} // namespace

QStringList FolderModel::placeNames()
{
    return {Tr::tr("Documents"), Tr::tr("Downloads"), Tr::tr("Home", "the user's folder")};
}

int FolderModel::place() const
{
    return indexOf(placePaths(), path());
}

void FolderModel::start(const QUrl &folder)
{
    if (folder.isEmpty())
        goToPlace(0);
    else
        choose(folder.toLocalFile());
}

void FolderModel::goToPlace(int index)
{
    const QString folder = placePaths().value(index);
    choose(QFileInfo(folder).isDir() ? folder : QDir::homePath());
}

void FolderModel::choose(const QString &name)
{
    const QString chosen =
        QDir::cleanPath(m_folder.absoluteFilePath(name.startsWith("~/") ? QDir::homePath() + name.mid(1) : name));
    if (!QFileInfo(chosen).isDir())
        return emit picked(QUrl::fromLocalFile(chosen));
    m_folder.setPath(chosen);
    QList<FolderEntry> rows;
    for (const QFileInfo &entry :
         m_folder.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name | QDir::LocaleAware) +
             m_folder.entryInfoList(QDir::Files, QDir::Time))
        rows << FolderEntry{.name = entry.fileName(),
                            .isFolder = entry.isDir(),
                            .detail = entry.isDir() ? QString() : dateText(entry.lastModified().date())};
    m_entries->assign(rows);
    emit changed();
}

} // namespace remi
