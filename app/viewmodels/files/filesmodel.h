#pragma once

#include "app/viewmodels/shell/job.h"
#include "app/viewmodels/shell/pagemodel.h"

namespace remi {

/// An import that can be taken back.
struct BatchRow {
    QML_VALUE_TYPE(batchRow)
    REMI_ROW(BatchRow)
    REMI_FIELD(int, batch)
    REMI_FIELD(QString, summary)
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

public:
    FilesModel(Session &session, std::optional<GameId> game);

    void refresh() override;

    /// `format` is a file's extension; "db" makes a backup.
    Q_INVOKABLE void save(const QString &format);
    Q_INVOKABLE void importFile();
    Q_INVOKABLE void importClipboard();
    Q_INVOKABLE void takeBack(int batch);
    Q_INVOKABLE void restore();

    [[nodiscard]] bool isOneGame() const { return m_game.has_value(); }

private:
    std::optional<GameId> m_game;
    Job *m_job;
};

} // namespace remi
