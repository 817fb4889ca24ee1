#pragma once

#include "app/viewmodels/shell/job.h"
#include "app/viewmodels/shell/listmodel.h"
#include "database/importstore.h"

namespace remi {

/// An import that can be taken back.
struct BatchRow {
    QML_VALUE_TYPE(batchRow)
    REMI_ROW(BatchRow)
    REMI_FIELD(int, batch)
    REMI_FIELD(QString, source)
    REMI_FIELD(QString, summary)
};

/// A backup that Remi has made by itself.
struct CopyRow {
    QML_VALUE_TYPE(copyRow)
    REMI_ROW(CopyRow)
    REMI_FIELD(QString, title)
    REMI_FIELD(QString, path)
};

/// Says what would be lost, before it is.
struct Consequence {
    QML_VALUE_TYPE(consequence)
    REMI_ROW(Consequence)
    REMI_FIELD(QString, title)
    REMI_FIELD(QString, loss)
    REMI_FIELD(QString, remark)
    REMI_FIELD(QString, action)
};

/// Does the long work on the whole book, for whichever page offers it: exports, backups, restores, and taking back an
/// import.
class FilesModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A page makes it")
    Q_PROPERTY(remi::Job *job MEMBER m_job CONSTANT)
    REMI_LIST(BatchRow, imports)
    REMI_LIST(CopyRow, copies)

public:
    FilesModel(Session &session, QObject *parent);

    void refresh();

    /// `format` is a file's extension; "db" makes a backup.
    Q_INVOKABLE void save(const QString &format);
    // These three first say what would go, through asked(). goAhead() then does it.
    Q_INVOKABLE void takeBack(int batch);
    Q_INVOKABLE void restore();
    Q_INVOKABLE void restoreCopy(const QString &path) { askToRestore({.path = path}); }
    Q_INVOKABLE void goAhead();

signals:
    void asked(const remi::Consequence &consequence);

private:
    void askToRestore(const File &backup);
    void removeImport(const ImportBatch &batch);

    Session &m_session;
    std::function<void()> m_asked;
    std::vector<ImportBatch> m_batches;
    Job *m_job;
};

} // namespace remi
