#pragma once

#include "app/viewmodels/job.h"
#include "app/viewmodels/pagemodel.h"

#include <QUrl>

namespace remi {

/// Moving scores in and out: for every game, or only exporting one.
class FilesModel : public remi::PageModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A page makes it")
    Q_PROPERTY(bool oneGame READ isOneGame CONSTANT)
    Q_PROPERTY(remi::Job *job MEMBER m_job CONSTANT)
    Q_PROPERTY(remi::RowModel *imports MEMBER m_imports CONSTANT)
    Q_PROPERTY(QUrl backupFolder READ backupFolderUrl CONSTANT)

public:
    FilesModel(Session &session, std::optional<GameId> game);

    void refresh() override;

    /// `format` is a file's extension; "db" makes a backup.
    Q_INVOKABLE void save(const QString &format);
    Q_INVOKABLE void importFile(const QUrl &file);
    Q_INVOKABLE void importClipboard();
    Q_INVOKABLE void takeBack(int batch);
    Q_INVOKABLE void restore(const QUrl &file);

    [[nodiscard]] bool isOneGame() const { return m_game.has_value(); }
    [[nodiscard]] QUrl backupFolderUrl() const;

private:
    std::optional<GameId> m_game;
    Job *m_job;
    RowModel *m_imports = new RowModel(this);
};

} // namespace remi
