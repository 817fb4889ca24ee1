#include "app/viewmodels/files/filedialogmodel.h"

#include <QDir>

namespace remi {
namespace {

/// A URL with no scheme is a path, which is how Qt 6.4's own dialog gives a name that was typed.
QString localPathOf(const QUrl &url)
{
    return url.isRelative() ? QUrl::fromPercentEncoding(url.toEncoded()) : url.toLocalFile();
}

} // namespace

FileDialogModel::FileDialogModel(const FileQuestion &question, Answer<QString> answer)
    : m_title(question.title), m_saving(!question.nameToSave.isEmpty()), m_folder(QUrl::fromLocalFile(question.folder)),
      m_suggestedFile(QUrl::fromLocalFile(QDir(question.folder).filePath(question.nameToSave))),
      m_answer(std::move(answer))
{
}

void FileDialogModel::choose(const QUrl &file)
{
    const QString path = localPathOf(file);
    finish(path.isEmpty() ? file.toString() : path);
}

void FileDialogModel::cancel()
{
    finish(fail(ErrorCode::Cancelled, {}));
}

QString FileDialogModel::nameIfTaken(const QUrl &file)
{
    const QFileInfo target(localPathOf(file));
    return target.exists() ? target.fileName() : QString();
}

void FileDialogModel::finish(const Result<QString> &place)
{
    emit finished();
    if (const auto answer = std::exchange(m_answer, {}))
        answer(place);
}

} // namespace remi
