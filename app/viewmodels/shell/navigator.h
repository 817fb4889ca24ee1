#pragma once

#include "app/service/gameview.h"

#include <QtQml/qqmlregistration.h>

Q_MOC_INCLUDE("app/viewmodels/shell/pagemodel.h")

namespace remi {

namespace Page {
Q_NAMESPACE
QML_ELEMENT

/// qml/shell/PageStack.qml names the QML file of each kind.
enum Kind {
    Home,
    NewGame,
    Game,
    NewTournament,
    Tournament,
    Referee,
    RuleSets,
    Rules,
    RulesEditor,
    History,
    PaperGame,
    League,
    Player,
    Money,
    Settle,
    Receive,
    Arrival,
    CaughtUp,
    Import,
    Share,
    Settings,
};
Q_ENUM_NS(Kind)
} // namespace Page

class PageModel;
class Session;

/// Owns the stack of page models. The window's StackView follows moved().
class Navigator : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The session has it")
    Q_PROPERTY(int depth READ depth NOTIFY moved)
    Q_PROPERTY(remi::PageModel *current READ current NOTIFY moved)

public:
    explicit Navigator(Session &session) : m_session(session) {}

    /// Drops every page, and starts at home, or in the game that was on show last.
    void start();
    /// Drops every page, for as long as there is no database.
    void clear();
    /// Deletes the pages at once. They use the session, so they must go before it does.
    void close();

    /// Opens one of the pages that need to be told nothing.
    Q_INVOKABLE void open(remi::Page::Kind page);
    /// Goes to Home, History, League or Money. Back leads from any of the others to Home.
    Q_INVOKABLE void showPlace(remi::Page::Kind place);
    Q_INVOKABLE void openGame(int gameId);
    /// The navigator takes ownership of the page that these three are given.
    void push(PageModel *page) { move(depth(), {page}); }
    void replace(PageModel *page) { move(depth() - 1, {page}); }
    void showOverHome(PageModel *page) { move(1, {page}); }
    void replaceWithGame(GameView view);
    /// Goes back one page. The first page is never removed.
    void pop();

    [[nodiscard]] int depth() const { return countOf(m_pages); }
    /// Gives the page on top, or null while there is no page.
    [[nodiscard]] PageModel *current() const { return m_pages.value(depth() - 1); }
    /// Gives the game of the highest page that shows one.
    [[nodiscard]] std::optional<GameId> gameToReopen() const;
    /// Money is no place to go until something is owed or has been paid.
    Q_INVOKABLE [[nodiscard]] bool offersMoney();
    [[nodiscard]] bool keepsScreenAwake() const;

signals:
    /// The lowest `kept` pages are as they were. Any above them have gone, or are new.
    void moved(int kept);
    void screenNeedChanged();
    /// The page on top has read its data again.
    void refreshed();

private:
    [[nodiscard]] PageModel *pageFor(GameView view);
    void move(int kept, const QList<PageModel *> &added);

    Session &m_session;
    QList<PageModel *> m_pages;
};

} // namespace remi
