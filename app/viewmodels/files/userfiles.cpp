#include "app/viewmodels/files/userfiles.h"

#include <QDesktopServices>
#include <QDir>
#include <QStandardPaths>

namespace remi {

QString pathOf(const QUrl &url)
{
    return url.isLocalFile() ? url.toLocalFile() : url.toString();
}

QString freeDocumentPath(const QString &stem, const QString &suffix)
{
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    folder.mkpath(".");
    QString name = stem + '.' + suffix;
    for (int number = 2; folder.exists(name); ++number)
        name = stem + '-' + QString::number(number) + '.' + suffix;
    return folder.filePath(name);
}

void showFolderOf(const QString &path)
{
    QDesktopServices::openUrl(QUrl::fromLocalFile(QFileInfo(path).absolutePath()));
}

void announceSaved(Session &session, const QString &path)
{
    // Other apps cannot see into an Android app's own documents.
    if (QSysInfo::productType() == "android")
        return emit session.copyRequested(path, QFileInfo(path).fileName());
    session.showNotice(Tr::tr("Saved as %1.").arg(path), Tr::tr("Show"), [path] { showFolderOf(path); });
}

} // namespace remi
