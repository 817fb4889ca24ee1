#pragma once

#include "app/platform/platform.h"

#include <QObject>
#include <QUrl>
#include <QtQml/qqmlregistration.h>

namespace remi {

/// One question put to the user by the system's file dialog.
class FileDialogModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The shell makes it")
    Q_PROPERTY(QString title MEMBER m_title CONSTANT)
    Q_PROPERTY(bool saving MEMBER m_saving CONSTANT)
    Q_PROPERTY(QUrl folder MEMBER m_folder CONSTANT)
    Q_PROPERTY(QUrl suggestedFile MEMBER m_suggestedFile CONSTANT)

public:
    FileDialogModel(const FileQuestion &question, Answer<QString> answer);

    Q_INVOKABLE void choose(const QUrl &file);
    Q_INVOKABLE void cancel();
    /// The name of the file that saving to `file` would replace. It is empty if there is none.
    Q_INVOKABLE static QString nameIfTaken(const QUrl &file);

signals:
    void finished();

private:
    void finish(const Result<QString> &place);

    QString m_title;
    bool m_saving;
    QUrl m_folder;
    QUrl m_suggestedFile;
    Answer<QString> m_answer;
};

} // namespace remi
