#pragma once

#include "app/display/gamecards.h"
#include "app/viewmodels/files/importquestions.h"
#include "app/viewmodels/shell/job.h"
#include "app/viewmodels/shell/pagemodel.h"

namespace remi {

/// Shows how a sheet is read and what it would add, and reads it again whenever the user says otherwise.
class ImportModel : public remi::PageModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Receive makes it")
    Q_PROPERTY(QString source MEMBER m_source CONSTANT)
    Q_PROPERTY(remi::Job *job MEMBER m_job CONSTANT)
    /// There are no columns unless the file is a sheet.
    REMI_LIST(ImportColumnRow, columns)
    /// This is -1 unless the importer has a question about one column.
    Q_PROPERTY(int askedColumn READ askedColumn NOTIFY changed)
    REMI_LIST(ImportQuestion, questions)
    /// The user can name the only players to read, as in a sheet with a row for each.
    Q_PROPERTY(QString players READ players WRITE setPlayers NOTIFY changed)
    Q_PROPERTY(bool asksForPlayers MEMBER m_asksForPlayers NOTIFY changed)

    Q_PROPERTY(QList<QString> rulesNames MEMBER m_rulesNames CONSTANT)
    /// These two are indexes into the names. They are -1 for a file that says itself which games it holds.
    Q_PROPERTY(int rules READ rules WRITE setRules NOTIFY changed)
    Q_PROPERTY(int suggestedRules READ suggestedRules NOTIFY changed)

    Q_PROPERTY(remi::ImportTexts texts MEMBER m_texts NOTIFY changed)
    /// These are the first of the new games, each titled with its winner.
    REMI_LIST(GameCardRow, games)
    Q_PROPERTY(bool ready MEMBER m_ready NOTIFY changed)

public:
    ImportModel(Session &session, QString source, QByteArray bytes);

    /// `role` is an index into the role names.
    Q_INVOKABLE void setRole(int column, int role);
    Q_INVOKABLE void answer(const QString &key, int option);
    Q_INVOKABLE void showMoreGames();
    Q_INVOKABLE void confirm();

    [[nodiscard]] int askedColumn() const;
    [[nodiscard]] QString players() const { return m_options.sheet.players.join(','); }
    void setPlayers(const QString &typed);
    [[nodiscard]] int rules() const;
    void setRules(int index);
    [[nodiscard]] int suggestedRules() const;

signals:
    void changed();

private:
    struct Preview;

    void preview();
    void show(const Result<Preview> &read);

    QString m_source;
    QByteArray m_bytes;
    Job *m_job;
    ImportOptions m_options{.takesSuggestion = true};
    QStringList m_rulesIds;
    QStringList m_rulesNames;
    QStringList m_sheetNames;
    SheetFindings m_findings;
    ImportTexts m_texts;
    bool m_asksForPlayers = false;
    bool m_ready = false;
    QList<GameCardRow> m_newGames;
};

} // namespace remi
