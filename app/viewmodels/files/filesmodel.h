#pragma once

#include "app/viewmodels/shell/job.h"
#include "app/viewmodels/shell/pagemodel.h"
#include "database/importstore.h"

namespace remi {

/// An import that can be taken back.
struct BatchRow {
    QML_VALUE_TYPE(batchRow)
    REMI_ROW(BatchRow)
    REMI_FIELD(int, batch)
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

/// Imports, exports, backs up and restores, for its own page and for Settings. Given a game, it only exports that game.
class FilesModel : public remi::PageModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A page makes it")
    Q_PROPERTY(bool oneGame READ isOneGame CONSTANT)
    Q_PROPERTY(remi::Job *job MEMBER m_job CONSTANT)
    REMI_LIST(BatchRow, imports)
    REMI_LIST(CopyRow, copies)

public:
    FilesModel(Session &session, std::optional<GameId> game);

    void refresh() override;

    /// `format` is a file's extension; "db" makes a backup.
    Q_INVOKABLE void save(const QString &format);
    Q_INVOKABLE void importFile();
    Q_INVOKABLE void importClipboard();
    // These three first say what would go, through asked(). goAhead() then does it.
    Q_INVOKABLE void takeBack(int batch);
    Q_INVOKABLE void restore();
    Q_INVOKABLE void restoreCopy(const QString &path) { askToRestore({.path = path}); }
    Q_INVOKABLE void goAhead();

    [[nodiscard]] bool isOneGame() const { return m_game.has_value(); }

signals:
    void asked(const remi::Consequence &consequence);

private:
    void askToRestore(const File &backup);
    void removeImport(const ImportBatch &batch);

    std::function<void()> m_asked;
    std::vector<ImportBatch> m_batches;
    std::optional<GameId> m_game;
    Job *m_job;
};

} // namespace remi
