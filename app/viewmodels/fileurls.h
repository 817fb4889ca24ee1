#pragma once

#include <QDir>
#include <QUrl>

namespace remi {

/// QFile opens Android's content: URLs as they are.
[[nodiscard]] inline QString pathOf(const QUrl &url)
{
    return url.isLocalFile() ? url.toLocalFile() : url.toString();
}

/// "stem.suffix" in that folder, or "stem-2.suffix" if that is taken: the app never writes over a user's file.
[[nodiscard]] inline QString freePathIn(const QUrl &folder, const QString &stem, const QString &suffix)
{
    const QDir dir(pathOf(folder));
    QString name = stem + '.' + suffix;
    for (int number = 2; dir.exists(name); ++number)
        name = stem + '-' + QString::number(number) + '.' + suffix;
    return dir.filePath(name);
}

} // namespace remi
