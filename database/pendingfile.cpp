#include "database/pendingfile.h"

#include "model/base/words.h"

#include <QDir>
#include <QUuid>

#include <cerrno>
#include <cstdio>
#include <fcntl.h>
#include <unistd.h>

namespace remi {
namespace {

constexpr qint64 pieceBytes = 1 << 20;
constexpr int longestChainOfLinks = 40;

/// Returns 0 or the error's number. EINVAL counts as success, since it means that the file system cannot sync.
int syncError(int descriptor)
{
    while (::fsync(descriptor) != 0) {
        if (errno != EINTR)
            return errno == EINVAL ? 0 : errno;
    }
    return 0;
}

} // namespace

PendingFile::~PendingFile()
{
    if (!m_published && !temporaryPath().isEmpty())
        m_file.remove();
}

Result<> PendingFile::create(const QString &like)
{
    m_resolvedTarget = resolvedPath(m_target);
    const QFileInfo existing(m_resolvedTarget);
    if (existing.exists() && !existing.isFile())
        return cannotWrite(m_target, Tr::tr("it is a folder or a device"));
    if (existing.exists() && !existing.isWritable())
        return cannotWrite(m_target, qt_error_string(EACCES));

    m_file.setFileName(existing.dir().filePath(".remi-" + QUuid::createUuid().toString(QUuid::Id128) + ".part"));
    if (!m_file.open(QIODevice::WriteOnly | QIODevice::NewOnly | QIODevice::Unbuffered))
        return cannotWrite(m_target, m_file.errorString());
    // Some file systems have no permissions, so a failure here does not stop the writing.
    if (const QFileInfo model = existing.exists() ? existing : QFileInfo(like); model.exists())
        m_file.setPermissions(model.permissions() | QFile::WriteOwner);
    return {};
}

Result<> PendingFile::append(const QByteArray &bytes)
{
    // A write that fills the disk is cut short with no error. The next one names the cause.
    for (qint64 done = 0; done < bytes.size();) {
        const qint64 written = m_file.write(bytes.constData() + done, bytes.size() - done);
        if (written <= 0)
            return cannotWrite(m_target, m_file.errorString());
        done += written;
    }
    return {};
}

Result<> PendingFile::appendFile(const QString &source)
{
    return readInPieces(source, [this](const QByteArray &piece) { return append(piece); });
}

Result<> PendingFile::finish()
{
    if (!m_file.isOpen())
        return {};
    if (const int error = syncError(m_file.handle()))
        return cannotWrite(m_target, qt_error_string(error));
    m_file.close();
    return {};
}

Result<> PendingFile::publish()
{
    REMI_TRY(finish());
    REMI_TRY(moveFile(temporaryPath(), m_resolvedTarget));
    m_published = true;
    return syncFolderOf(m_resolvedTarget);
}

QString resolvedPath(const QString &path)
{
    QFileInfo file(path);
    for (int links = 0; file.isSymbolicLink() && !file.exists() && links < longestChainOfLinks; ++links)
        file = QFileInfo(file.symLinkTarget());
    if (file.exists())
        return file.canonicalFilePath();
    const QString folder = QFileInfo(file.path()).canonicalFilePath();
    return folder.isEmpty() ? file.absoluteFilePath() : QDir(folder).filePath(file.fileName());
}

Result<> moveFile(const QString &from, const QString &to)
{
    const QByteArray source = QFile::encodeName(from);
    const QByteArray target = QFile::encodeName(to);
    if (std::rename(source.constData(), target.constData()) != 0)
        return cannotWrite(to, qt_error_string(errno));
    return {};
}

Result<> syncFolderOf(const QString &path)
{
    const int folder = ::open(QFile::encodeName(QFileInfo(path).path()).constData(), O_RDONLY | O_CLOEXEC);
    // A folder that may be written to but not listed cannot be synced. SQLite passes over that too.
    if (folder < 0)
        return {};
    const int error = syncError(folder);
    ::close(folder);
    if (error != 0)
        return fail(ErrorCode::FileError,
                    Tr::tr("%1 is written, but the disk did not confirm it, so a power cut could undo it: %2.")
                        .arg(path, qt_error_string(error)));
    return {};
}

tl::unexpected<Error> cannotWrite(const QString &path, const QString &reason)
{
    return fail(ErrorCode::FileError, Tr::tr("%1 cannot be written: %2.").arg(path, reason));
}

Result<> readInPieces(const QString &path, const std::function<Result<>(const QByteArray &)> &take)
{
    QFile file(path);
    if (file.open(QIODevice::ReadOnly)) {
        for (QByteArray piece; !(piece = file.read(pieceBytes)).isEmpty();)
            REMI_TRY(take(piece));
    }
    if (file.error() != QFileDevice::NoError)
        return fail(ErrorCode::FileError, Tr::tr("%1 cannot be read: %2.").arg(path, file.errorString()));
    return {};
}

} // namespace remi
