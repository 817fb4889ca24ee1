#pragma once

#include "app/viewmodels/game/gamemodel.h"

namespace remi {

/// Shows one game beside the history's list. Nothing is changed here: that takes the game's own page.
class GamePreviewModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The history has it")
    Q_PROPERTY(int gameId MEMBER m_gameId CONSTANT)
    Q_PROPERTY(QString headline MEMBER m_headline CONSTANT)
    Q_PROPERTY(QString detail MEMBER m_detail CONSTANT)
    Q_PROPERTY(bool finished MEMBER m_finished CONSTANT)
    /// This has the sheet and the chart. It is null for a tournament, and for a game with no rounds.
    Q_PROPERTY(remi::GameModel *game MEMBER m_game CONSTANT)
    Q_PROPERTY(remi::SendModel *send MEMBER m_send CONSTANT)
    /// These stand in for the sheet where there is none.
    REMI_LIST(StandingRow, places)

public:
    GamePreviewModel(Session &session, const GameView &view, QObject *parent);

    Q_INVOKABLE void open() { m_session.navigator()->openGame(m_gameId); }
    /// Opens the game, with that entry ready to be corrected.
    Q_INVOKABLE void correct(int round, int seat);

private:
    Session &m_session;
    int m_gameId;
    QString m_headline;
    QString m_detail;
    bool m_finished;
    SendModel *m_send = new SendModel(m_session, m_gameId, this);
    GameModel *m_game = nullptr;
};

} // namespace remi
