#include "app/viewmodels/shell/navigator.h"

#include "app/service/games.h"
#include "app/viewmodels/devices/receivemodel.h"
#include "app/viewmodels/game/gamemodel.h"
#include "app/viewmodels/history/historymodel.h"
#include "app/viewmodels/history/papergamemodel.h"
#include "app/viewmodels/league/leaguemodel.h"
#include "app/viewmodels/money/moneymodel.h"
#include "app/viewmodels/play/homemodel.h"
#include "app/viewmodels/rules/rulesetsmodel.h"
#include "app/viewmodels/settings/settingsmodel.h"
#include "app/viewmodels/tournament/newtournamentmodel.h"
#include "app/viewmodels/tournament/tournamentmodel.h"

namespace remi {
namespace {

const QString openGamePreference = "open-game";

PageModel *newPage(Page::Kind page, Session &session)
{
    switch (page) {
    case Page::NewTournament:
        return new NewTournamentModel(session);
    case Page::RuleSets:
        return new RuleSetsModel(session);
    case Page::History:
        return new HistoryModel(session);
    case Page::PaperGame:
        return new PaperGameModel(session);
    case Page::League:
        return new LeagueModel(session);
    case Page::Money:
        return new MoneyModel(session);
    case Page::Receive:
        return new ReceiveModel(session);
    case Page::Settings:
        return new SettingsModel(session);
    default:
        qFatal("Page %d must be opened by the page that knows what it is to show", page);
    }
}

} // namespace

void Navigator::start()
{
    QList<PageModel *> pages{new HomeModel(m_session)};
    auto last = viewGame(m_session.store(), m_session.preference(openGamePreference).toLongLong());
    if (last && !last->game.inBin)
        pages << pageFor(std::move(*last));
    else if (!last && isStorageFault(last.error().code))
        m_session.showError(last.error());
    move(0, pages);
}

void Navigator::clear()
{
    move(0, {});
}

void Navigator::close()
{
    m_pages.clear();
    qDeleteAll(findChildren<PageModel *>(Qt::FindDirectChildrenOnly));
}

void Navigator::open(Page::Kind page)
{
    push(newPage(page, m_session));
}

void Navigator::showPlace(Page::Kind place)
{
    if (place == current()->kind())
        return;
    move(1, place == Page::Home ? QList<PageModel *>() : QList{newPage(place, m_session)});
}

void Navigator::openGame(int gameId)
{
    if (auto view = viewGame(m_session.store(), gameId); m_session.accept(view))
        push(pageFor(std::move(*view)));
}

void Navigator::replaceWithGame(GameView view)
{
    replace(pageFor(std::move(view)));
}

void Navigator::pop()
{
    if (depth() > 1)
        move(depth() - 1, {});
}

PageModel *Navigator::pageFor(GameView view)
{
    if (view.game.mode() != Mode::OneTable)
        return new TournamentModel(m_session, std::move(view));
    return new GameModel(m_session, std::move(view));
}

void Navigator::move(int kept, const QList<PageModel *> &added)
{
    // Starting over follows a restore, and what was half typed must not be written into the restored database.
    if (kept > 0) {
        // A notice goes with the page that it was about, but one that a new page raised while it was made must stay.
        if (std::ranges::none_of(added, &PageModel::hasSeenNotice))
            m_session.dismissNotice();
        current()->suspend();
    }
    m_session.platform().stopScanning();
    const QList<PageModel *> gone = m_pages.mid(kept);
    m_pages = m_pages.first(kept) + added;
    for (PageModel *page : std::as_const(m_pages)) {
        page->setParent(this);
        connect(page, &PageModel::screenNeedChanged, this, &Navigator::screenNeedChanged, Qt::UniqueConnection);
    }
    if (current()) {
        current()->refresh();
        const auto game = gameToReopen();
        m_session.setPreference(openGamePreference, game ? QString::number(*game) : QString());
    }
    emit moved(kept);
    emit refreshed();
    emit screenNeedChanged();
    // The window has by now asked for their pages to be deleted, so no page outlives its model.
    for (PageModel *page : gone)
        page->deleteLater();
}

std::optional<GameId> Navigator::gameToReopen() const
{
    std::optional<GameId> game;
    for (const PageModel *page : m_pages)
        game = page->gameToReopen() ? page->gameToReopen() : game;
    return game;
}

bool Navigator::offersMoney()
{
    return m_session.usesMoney();
}

bool Navigator::keepsScreenAwake() const
{
    return std::ranges::any_of(m_pages, &PageModel::keepsScreenAwake);
}

} // namespace remi
