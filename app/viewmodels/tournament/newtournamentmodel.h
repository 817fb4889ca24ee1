#pragma once

#include "app/viewmodels/play/rostermodel.h"
#include "app/viewmodels/shell/pagemodel.h"
#include "model/game/setup.h"

namespace remi {

struct DrawnTable {
    QML_VALUE_TYPE(drawnTable)
    REMI_ROW(DrawnTable)
    REMI_FIELD(int, number)
    REMI_FIELD(QString, names)
};

class NewTournamentModel : public remi::PageModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The home page makes it")
    Q_PROPERTY(remi::RosterModel *roster MEMBER m_roster CONSTANT)
    /// The tables as they will be seated in the first round.
    Q_PROPERTY(remi::ListModel *tables MEMBER m_tables CONSTANT)
    // These hold the text as it was typed, which is read when the tournament starts.
    Q_PROPERTY(QString title MEMBER m_title NOTIFY changed)
    Q_PROPERTY(QString stack MEMBER m_stack NOTIFY changed)
    Q_PROPERTY(QString ladder MEMBER m_ladder NOTIFY changed)
    Q_PROPERTY(QString levelRounds MEMBER m_levelRounds NOTIFY changed)
    Q_PROPERTY(QString prizes MEMBER m_prizes NOTIFY changed)

public:
    explicit NewTournamentModel(Session &session);

    Q_INVOKABLE void drawAgain();
    Q_INVOKABLE void start();

signals:
    void changed();

private:
    [[nodiscard]] GameSetup drawnSetup() const;
    [[nodiscard]] Result<GameSetup> typedSetup() const;
    void showTables();

    RosterModel *m_roster;
    ListOf<DrawnTable> *m_tables = new ListOf<DrawnTable>(this);
    int m_seed = 0;
    QString m_title;
    QString m_stack;
    QString m_ladder;
    QString m_levelRounds = "1";
    QString m_prizes;
};

} // namespace remi
