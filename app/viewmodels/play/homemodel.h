#pragma once

#include "app/display/gamerows.h"
#include "app/viewmodels/rules/rulesmodel.h"
#include "model/game/setup.h"

namespace remi {

class HomeModel : public remi::PageModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The application makes it")
    REMI_LIST(GameRow, running)
    /// These are the table's own games, and then the two that Remi is made for.
    REMI_LIST(RulesRow, mainGames)
    /// No game has been played or imported yet.
    Q_PROPERTY(bool firstStart MEMBER m_firstStart NOTIFY changed)
    REMI_LIST(GameRow, recent)
    /// It is empty unless a browser holds many games that are in no backup.
    Q_PROPERTY(QString backupAdvice MEMBER m_backupAdvice NOTIFY changed)

public:
    explicit HomeModel(Session &session) : PageModel(Page::Home, session) {}

    void refresh() override;

    Q_INVOKABLE void newGame(const QString &rulesId);
    /// Opens the new-game page with a recent table filled in.
    Q_INVOKABLE void playAgain(int index);
    Q_INVOKABLE void backUp();

signals:
    void changed();

private:
    void offerGames();
    void adviseBackup();

    bool m_firstStart = false;
    QString m_backupAdvice;
    std::vector<GameSetup> m_recentSetups;
};

} // namespace remi
