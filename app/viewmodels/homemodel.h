#pragma once

#include "app/service/games.h"
#include "app/viewmodels/pagemodel.h"

namespace remi {

class HomeModel : public remi::PageModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The application makes it")
    Q_PROPERTY(remi::RowModel *running MEMBER m_running CONSTANT)
    Q_PROPERTY(remi::RowModel *mainGames MEMBER m_mainGames CONSTANT)
    Q_PROPERTY(remi::RowModel *recent MEMBER m_recent CONSTANT)

public:
    explicit HomeModel(Session &session) : PageModel("Home", session) {}

    void refresh() override;

    Q_INVOKABLE void openGame(int gameId);
    Q_INVOKABLE void newGame(const QString &rulesId);
    /// Opens the new-game page with a recent table filled in.
    Q_INVOKABLE void playAgain(int index);
    Q_INVOKABLE void newTournament();
    Q_INVOKABLE void openRuleSets();
    Q_INVOKABLE void openReferee();
    Q_INVOKABLE void openHistory();
    Q_INVOKABLE void openSettings();

private:
    RowModel *m_running = new RowModel(this);
    RowModel *m_mainGames = new RowModel(this);
    RowModel *m_recent = new RowModel(this);
    std::vector<GameSetup> m_recentSetups;
};

} // namespace remi
