#pragma once

#include "model/base/error.h"

#include <QFile>

namespace remi {

/// A file that is written under a temporary name beside its target, and takes the target's place only once all of
/// it is on the disk. Unless it is published, it is removed and the target stays as it was.
///
/// QSaveFile does not serve: it ignores a failed sync, syncs no folder, and has no name for SQLite to write to.
class PendingFile
{
    Q_DISABLE_COPY_MOVE(PendingFile)

public:
    explicit PendingFile(QString target) : m_target(std::move(target)) {}
    ~PendingFile();

    /// Creates the temporary file, empty. It gets the permissions of the target or, if there is no target yet, of
    /// the file `like`.
    [[nodiscard]] Result<> create(const QString &like = {});
    [[nodiscard]] Result<> append(const QByteArray &bytes);
    [[nodiscard]] Result<> appendFile(const QString &source);
    /// Waits until the disk has the contents. Nothing can be appended afterwards.
    [[nodiscard]] Result<> finish();
    /// Finishes the file, renames it to the target, and waits until the disk has the new name.
    [[nodiscard]] Result<> publish();

    /// Says whether the file has taken the target's place. That can be so even if publish() failed at its last step.
    [[nodiscard]] bool isPublished() const { return m_published; }
    [[nodiscard]] QString temporaryPath() const { return m_file.fileName(); }
    [[nodiscard]] const QString &target() const { return m_target; }

private:
    QString m_target;
    QString m_resolvedTarget;
    QFile m_file;
    bool m_published = false;
};

/// Returns the absolute path with every symbolic link followed. The file need not exist.
[[nodiscard]] QString resolvedPath(const QString &path);

/// Renames in one step, over any file at `to`. QFile::rename() would fall back on copying.
[[nodiscard]] Result<> moveFile(const QString &from, const QString &to);

/// Waits until the disk has the folder's entry for `path`.
[[nodiscard]] Result<> syncFolderOf(const QString &path);

[[nodiscard]] tl::unexpected<Error> cannotWrite(const QString &path, const QString &reason);

/// Gives `take` the file piece by piece, until its end or the first error.
[[nodiscard]] Result<> readInPieces(const QString &path, const std::function<Result<>(const QByteArray &)> &take);

} // namespace remi
