#pragma once

#include "app/viewmodels/devices/arrivalrows.h"
#include "app/viewmodels/shell/job.h"
#include "app/viewmodels/shell/pagemodel.h"
#include "database/playerstore.h"

namespace remi {

struct ArrivalTexts {
    QML_VALUE_TYPE(arrivalTexts)
    REMI_ROW(ArrivalTexts)
    REMI_FIELD(QString, title)
    REMI_FIELD(QString, subtitle)
    /// This says why what came cannot be read.
    REMI_FIELD(QString, refusal)
    REMI_FIELD(QString, warning)
    /// This says what becomes of a game that came alone, or that a book has nothing new.
    REMI_FIELD(QString, remark)
    REMI_FIELD(QString, action)
    REMI_FIELD(bool, isGame)
    REMI_FIELD(remi::GameRow, game)
    REMI_FIELD(int, rounds)
    REMI_FIELD(int, roundsPlayed)
    /// Every question has its answer.
    REMI_FIELD(bool, ready)
    /// There are more open conflicts than anyone would answer one by one.
    REMI_FIELD(bool, manyQuestions)
};

/// Shows a game or a book that has come from another device, asks what must be asked, and then stores it.
class ArrivalModel : public remi::PageModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Receive makes it")
    Q_PROPERTY(remi::Job *job MEMBER m_job CONSTANT)
    Q_PROPERTY(remi::ArrivalTexts texts MEMBER m_texts NOTIFY changed)
    /// The link has opened where the installed app will never see what is stored.
    Q_PROPERTY(bool offersCopy READ offersCopy CONSTANT)
    REMI_LIST(NewsTile, tiles)
    REMI_LIST(QuestionRow, questions)
    // The players are in three lists: those to look at, those who may be one of ours, and the rest of a large company.
    REMI_LIST(WhoRow, people)
    REMI_LIST(WhoRow, doubts)
    REMI_LIST(WhoRow, others)

public:
    ArrivalModel(Session &session, QString source, QByteArray bytes);

    Q_INVOKABLE void answer(int question, int option);
    /// Answers every conflict that is still open.
    Q_INVOKABLE void answerAll(int option);
    /// Says that their player goes by `myName` here. A name that nobody has makes them someone new.
    Q_INVOKABLE void setPerson(const QString &theirName, const QString &myName);
    /// Does the same with a typed name, which must be free. It gives false if it is refused.
    Q_INVOKABLE bool setNewPerson(const QString &theirName, const QString &typed);
    /// Lists our players who that one could be.
    Q_INVOKABLE [[nodiscard]] QList<QString> candidatesFor(const QString &theirName) const;
    Q_INVOKABLE void copyLink();
    Q_INVOKABLE void confirm();
    Q_INVOKABLE void tryAgain();

    [[nodiscard]] bool offersCopy() const;

signals:
    void changed();

private:
    struct Preview;
    struct Stored;

    void preview();
    void show(const Result<Preview> &read);
    void showPeople();
    void showGame();
    [[nodiscard]] const RosterEntry *ourPlayer(const QString &name) const;
    void finish(const Stored &stored);

    QString m_source;
    QByteArray m_bytes;
    Job *m_job;
    ImportAnswers m_answers;
    /// The file is read once for all the previews.
    std::shared_ptr<const ImportPlan> m_plan;
    ImportReport m_report;
    std::vector<RosterEntry> m_roster;
    QString m_remark;
    ArrivalTexts m_texts;
    bool m_isStoring = false;
};

} // namespace remi
